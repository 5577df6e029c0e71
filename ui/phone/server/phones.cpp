#include "ui/phone/server/phones.h"

#include "ui/phone/server/page_frame.h"

namespace gavestan {

Phones::Phones(Settings& settings)
    : m_settings(settings),
      m_site(m_holders, m_clock,
             [this](const QString& person, const Tap& tap) {
                 return m_host != nullptr && m_host->take(person, tap);
             }),
      m_streams(m_holders, m_clock, [this](const QString& person) { return pictureFor(person); }) {
    connect(&m_listener.server(), &http::Server::requested, this, &Phones::serve);
    connect(&m_site, &PhoneSite::visited, this, &Phones::visited);
    connect(&m_site, &PhoneSite::heard, this, &Phones::hear);
    connect(&m_holders, &PhoneHolders::joined, this, &Phones::hear);
    connect(&m_holders, &PhoneHolders::changed, this, &Phones::changed);
    connect(&m_clock, &ServerClock::ticked, this, &Phones::noticeSilence);
    connect(this, &Phones::changed, this, &Phones::refresh);
    connect(&settings, &Settings::preferencesChanged, this, &Phones::refresh);
    connect(&settings.people(), &People::changed, this, &Phones::refresh);
}

Presence Phones::presenceOf(const QString& person) const {
    if (!m_holders.hasPhone(person)) {
        return Presence::AtTheScreen;
    }
    return m_holders.hasJoined(person) && m_lastHeard.contains(person) ? Presence::OnAPhone : Presence::Away;
}

QUrl Phones::invite(Seat seat, const QString& person) {
    QUrl link = m_listener.url();
    if (link.isEmpty()) {
        return link;
    }
    link.setFragment(m_holders.codeFor(person)); // which a browser sends to nobody by itself
    if (!m_invitations.contains(link)) {
        m_invitations.append(link);
        emit invited(seat, link);
    }
    return link;
}

void Phones::withdrawInvitations() {
    m_holders.withdrawCodes();
    m_invitations.clear();
    if (m_holders.isEmpty()) {
        m_streams.refresh(); // which tells the last phone that it has no chair
        m_listener.stop();
    }
}

void Phones::setHost(PhoneHost* host) {
    m_host = host;
    refresh();
}

void Phones::serve(http::Connection* connection, const http::Request& request) {
    const PhoneSite::Answer answer = m_site.answer(request, m_listener.url());
    if (const auto* subscription = std::get_if<PhoneSite::Subscription>(&answer)) {
        m_streams.add(*connection, subscription->token);
    } else {
        connection->respond(std::get<http::Response>(answer));
    }
}

void Phones::hear(const QString& person) {
    const bool wasAway = !m_lastHeard.contains(person);
    m_lastHeard.insert(person, m_clock.now());
    if (wasAway) {
        emit changed();
    }
}

void Phones::noticeSilence() {
    const auto isSilent = [this](QMap<QString, ServerClock::Time>::iterator heard) {
        return m_clock.now() - heard.value() >= silenceOfAnAbsentPhone;
    };
    if (m_lastHeard.removeIf(isSilent) > 0) {
        emit changed();
    }
}

QJsonObject Phones::pictureFor(const QString& person) const {
    if (const auto picture = m_host != nullptr ? m_host->pictureFor(person) : std::nullopt) {
        return *picture;
    }
    return waitingPicture(
        Player::of(m_settings.people().family().withId(person).value_or(Person::newGuest(1))));
}

} // namespace gavestan
