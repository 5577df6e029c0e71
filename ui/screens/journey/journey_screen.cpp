#include "ui/screens/journey/journey_screen.h"

#include "ui/parts/company_dialog.h"
#include "ui/parts/face_buttons.h"
#include "ui/parts/join_dialog.h"
#include "ui/present/timings.h"
#include "ui/screens/journey/map_painter.h"
#include "ui/screens/journey/stop_cards.h"

namespace gavestan {

JourneyScreen::JourneyScreen(const Shell& shell, const ProgressKeeper& progress, Road road)
    : SoloScreen(shell, progress, "star"),
      m_trail(road),
      m_picture(new CachedDrawing(
          [this](QPainter& painter, const QRectF&) { drawMap(painter, m_map, m_trail); }, this)),
      m_signpost(new Signpost(road == Road::Home ? Road::AfterTheFox : Road::Home, this)) {
    m_picture->lower();
    for (const Place& place : placesOn(road)) {
        const HotSpot* spot = m_places.emplace_back(new HotSpot(place.art, place.name, this));
        connect(spot, &HotSpot::clicked, this, [this, &place] { emit placeChosen(place); });
        for (const Stop& stop : place.stops) {
            connect(m_stops.emplace_back(new StopButton(stop, this)), &StopButton::clicked, this,
                    [this, &stop] { emit stopChosen(stop); });
        }
    }
    connect(m_signpost, &Signpost::clicked, this, &JourneyScreen::otherRoadWanted);
    m_signpost->raise();
    travellerButton().raise();
}

Phrase JourneyScreen::title() const {
    return m_trail.road() == Road::Home ? Tr::phrase("The way home: bring back the golden cow together!")
                                        : Tr::phrase("The Journey: after the fox and the golden cow!");
}

TextPreferences JourneyScreen::reader() const {
    return readerOn(m_trail.road(), whoPlays());
}

QList<CommandOffer> JourneyScreen::commands() {
    return {{Command::Home}, {Command::Phones, [this] {
                                  shell().dialogs.open<JoinDialog>(shell(), m_phoneChairs, std::nullopt);
                              }}};
}

Players JourneyScreen::whoPlays() const {
    if (m_trail.road() != Road::Home) {
        return SoloScreen::whoPlays();
    }
    return playersOf(shell().settings.company().mid(0, mostWayfarers));
}

void JourneyScreen::askWhoPlays() {
    if (m_trail.road() == Road::Home) {
        askWhoIsHere(shell(), [this] { askWhoRests(0); });
    } else {
        SoloScreen::askWhoPlays();
    }
}

void JourneyScreen::makeSureWhoPlays() {
    if (mustAskWhoPlays()) {
        m_trail.road() == Road::Home ? askWhoRests(0) : askWhoPlays();
    }
}

/// The first four of the company travel, so whoever rests goes to its end.
void JourneyScreen::askWhoRests(qsizetype rested) {
    const QList<Player> company = playersOf(shell().settings.company()).all();
    if (company.size() - rested <= mostWayfarers) {
        return;
    }
    const auto rest = [=, this](const Player& person) {
        QStringList ids;
        std::ranges::transform(company, std::back_inserter(ids), &Player::id);
        ids.move(ids.indexOf(person.id), ids.size() - 1);
        shell().settings.setCompany(ids);
        askWhoRests(rested + 1);
    };
    std::vector<Dialog::ButtonSpec> answers =
        faceButtons("rests", company.first(company.size() - rested), {}, rest);
    answers.push_back(Dialog::cancel());
    shell().dialogs.ask({Tr::phrase("Who rests for now?"),
                         Tr::phrase("A side has room for four. Take turns from stop to stop!"), answers,
                         "tea"});
}

void JourneyScreen::showProgress() {
    const Road road = m_trail.road();
    const bool isRead = progress() != nullptr;
    const int lastSeenAt = currentStop();
    m_trail = isRead ? progress()->trailOn(road, traveller().id) : Trail(road);
    const QString walker = road == Road::Home ? "figure-golden-cow" : portraitArt(traveller().portrait);
    setFirstFocus(m_stops.back());
    for (auto button = m_stops.begin(); const Stop* stop : stopsOn(road)) {
        const bool isNext = stop == m_trail.nextStop();
        (*button)->setState(m_trail.at(*stop).stars, isNext ? std::optional(walker) : std::nullopt);
        (*button)->setVisible(isRead && m_trail.hasReached(*stop));
        if (isNext) {
            setFirstFocus(*button);
        }
        ++button;
    }
    for (auto spot = m_places.begin(); const Place& place : placesOn(road)) {
        (*spot++)->setVisible(isRead && m_trail.hasReached(place.stops.front()));
    }
    const auto outOfAll = [stars = m_trail.starCount(), road](const QString& words) {
        return words.arg(digits(stars), digits(std::ssize(stopsOn(road)) * qint64{goalsAtAStop}));
    };
    travellerButton().setCount(
        [outOfAll, isRead] { return isRead ? outOfAll(Tr::tr("%1 of %2")) : QStringLiteral("…"); },
        [outOfAll] { return outOfAll(Tr::tr("%1 of %2 stars")); });
    arrange();
    walkOnFrom(lastSeenAt);
}

void JourneyScreen::arrange() {
    m_walk.stop();
    setFrame(mapFrame(size()));
    m_map = MapLayout::on(frame(), m_trail.road(), currentStop());
    place(m_picture, m_map.land)->redraw();
    place(&travellerButton(), m_map.traveller, Side::Mirrored);
    place(m_signpost, m_map.signpost, Side::Mirrored);
    for (auto box = m_map.places.begin(); HotSpot * spot : m_places) {
        QRectF touched = (box++)->adjusted(0, 0, -20, -14);
        touched.setTop(touched.intersects(m_map.signpost) ? m_map.signpost.bottom() + 2 : touched.top());
        place(spot, touched, Side::Mirrored);
    }
    for (auto centre = m_map.stops.begin(); StopButton * button : m_stops) {
        place(button, button->placeAround(*centre++), Side::Mirrored);
    }
}

int JourneyScreen::currentStop() const {
    const Stop* next = m_trail.nextStop();
    return next == nullptr ? static_cast<int>(m_stops.size()) : next->ordinal - 1;
}

/// In a few hops, if the next stop is the one after `stop`.
void JourneyScreen::walkOnFrom(int stop) {
    const Preferences& preferences = shell().settings.preferences();
    if (currentStop() != stop + 1 || m_trail.nextStop() == nullptr || preferences.reducedMotion ||
        preferences.pace == Pace::Instant) {
        return;
    }
    StopButton* walker = m_stops.at(stop + 1);
    const QPointF end = walker->pos();
    const QPointF start = end + m_stops.at(stop)->geometry().center() - walker->geometry().center();
    constexpr int halfHops = 6;
    QVariantAnimation::KeyValues hops;
    for (int half = 0; half <= halfHops; ++half) {
        const qreal share = half / qreal{halfHops};
        hops.emplaceBack(
            share, (start + (end - start) * share - QPointF(0, half % 2 * walker->height() / 7.0)).toPoint());
    }
    m_walk.setTargetObject(walker);
    m_walk.setKeyValues(hops);
    m_walk.setDuration(timing::walkToNextStop);
    m_walk.start();
}

} // namespace gavestan
