#include "ui/phone/server/phones.h"

#include "ui/phone/server/page_frame.h"

namespace gavestan {

Phones::Phones(Settings& settings)
    : m_settings(settings),
      m_streams(m_clock, std::bind_front(&Phones::pictureFor, this)),
      m_site(m_holders, m_invitations, m_streams, m_clock, std::bind_front(&Phones::take, this)) {
    connect(&m_listener.server(), &http::Server::requested, this, &Phones::serve);
    connect(&m_site, &PhoneSite::visited, this, &Phones::visited);
    connect(&m_holders, &PhoneHolders::joined, this, &Phones::hear);
    connect(&m_holders, &PhoneHolders::changed, this, &Phones::changed);
    connect(&m_clock, &ServerClock::ticked, this, &Phones::noticeSilence);
    connect(&m_clock, &ServerClock::ticked, this, &Phones::expireCodes);
    connect(this, &Phones::changed, this, &Phones::refresh);
    connect(&settings, &Settings::preferencesChanged, this, &Phones::refresh);
    connect(&settings.people(), &People::changed, this, &Phones::refresh);
    connect(&settings.people(), &People::removed, this, &Phones::withdrawInvitation);
}

void Phones::listenForKnownPhones() {
    if (m_holders.knowsAPhone()) {
        m_listener.listen();
    }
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
    link.setFragment(m_invitations.codeFor(person)); // which a browser sends to nobody
    if (std::exchange(m_shownCodes[person], {link, m_clock.now()}).link != link) {
        emit invited(seat, link);
    }
    return link;
}

void Phones::withdrawInvitation(const QString& person) {
    m_invitations.withdraw(person);
    m_shownCodes.remove(person);
}

void Phones::setInviting(bool isInviting) {
    m_isInviting = isInviting;
    for (ShownCode& code : m_shownCodes) {
        code.lastShown = m_clock.now();
    }
    refresh();
}

void Phones::setHost(PhoneHost* host) {
    m_host = host;
    refresh();
}

void Phones::serve(http::Connection* connection, const http::Request& request) {
    const PhoneSite::Answer answer = m_site.answer(request, m_listener.url());
    if (std::holds_alternative<PhoneSite::Subscription>(answer)) {
        m_streams.open(*connection);
    } else {
        connection->respond(std::get<http::Response>(answer));
    }
}

/// A message with no tap only says that its phone is there.
http::Status Phones::take(const PictureStreams::Message& message) {
    const Caller& caller = message.caller;
    const std::optional<Tap> tap = tapFrom(message.content["tap"].toObject());
    if (!tap && message.content.contains("tap")) {
        return http::Status::BadRequest;
    }
    if (const std::optional<QString> invited = m_invitations.invitedWith(caller.key)) {
        answerInvitation(caller, *invited, tap);
        return http::Status::NoContent;
    }
    const std::optional<QString> person = m_holders.holderOf(caller.key);
    if (person) {
        hear(*person);
    }
    const bool isTaken = !tap || (person && m_host != nullptr && m_host->take(*person, *tap));
    return isTaken ? http::Status::NoContent : http::Status::Conflict;
}

/// A phone that is somebody else's is asked first.
void Phones::answerInvitation(const Caller& caller, const QString& invited, std::optional<Tap> tap) {
    const std::optional<QString> holder = otherHolderOf(caller, invited);
    if (!holder || (tap && tap->kind == Tap::Kind::Agree)) {
        withdrawInvitation(invited);
        m_holders.give(invited, caller.key, caller.earlierKey);
        return;
    }
    hear(*holder);
    if (tap && tap->kind == Tap::Kind::Refuse) {
        m_invitations.decline(caller.key);
        refresh();
    }
}

std::optional<QString> Phones::otherHolderOf(const Caller& caller, const QString& invited) const {
    const std::optional<QString> holder =
        caller.earlierKey ? m_holders.holderOf(*caller.earlierKey) : std::nullopt;
    return holder == invited ? std::nullopt : holder;
}

void Phones::hear(const QString& person) {
    const bool wasAway = !m_lastHeard.contains(person);
    m_lastHeard.insert(person, m_clock.now());
    if (wasAway) {
        withdrawInvitation(person); // anybody may have seen it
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

void Phones::expireCodes() {
    if (m_isInviting) {
        return;
    }
    for (const QString& person : m_invitations.invited()) {
        if (presenceOf(person) != Presence::Away &&
            m_clock.now() - m_shownCodes.value(person).lastShown >= lingeringOfACode) {
            withdrawInvitation(person);
        }
    }
    if (m_shownCodes.isEmpty() && !m_holders.knowsAPhone()) {
        m_listener.stop();
    }
}

Player Phones::playerWith(const QString& id) const {
    return Player::of(m_settings.people().family().withId(id).value_or(Person::newGuest(1)));
}

QJsonObject Phones::pictureFor(const Caller& caller) const {
    if (const std::optional<QString> person = m_holders.holderOf(caller.key)) {
        const auto picture = m_host != nullptr ? m_host->pictureFor(*person) : std::nullopt;
        return picture ? *picture : waitingPicture(playerWith(*person));
    }
    if (const std::optional<QString> former = m_holders.formerHolderOf(caller.key)) {
        return farewellPicture(playerWith(*former), presenceOf(*former));
    }
    const std::optional<QString> invited = m_invitations.invitedWith(caller.key);
    const std::optional<QString> holder = invited ? otherHolderOf(caller, *invited) : std::nullopt;
    return holder ? changeOfHandsPicture(playerWith(*holder), playerWith(*invited)) : strangersPicture();
}

} // namespace gavestan
