#include "ui/present/weather_wording.h"
#include "ui/room/seat_situation.h"
#include "ui/words/side_wording.h"

#include <ranges>

namespace gavestan {
namespace {

/// Picks a seat's picture out of its game's own layout, so that no game describes its table twice.
class Portrayer {
public:
    explicit Portrayer(const SeatSituation& now)
        : m_now(now),
          m_presenter(now.game.presenter),
          m_table(now.table.picture()),
          m_layout(m_presenter.layout({.seatCount = now.players.seatCount(),
                                       .facing = {now.seat},
                                       .options = now.options,
                                       .showsReadouts = now.preferences.memoryAids,
                                       .sides = now.view.sides})) {
        std::erase_if(m_layout.zones, [](const ZoneLayout& zone) {
            return zone.role == ZoneRole::Minor || zone.arrangement == Arrangement::OffTable;
        });
        for (ZoneLayout& zone : m_layout.zones) { // a scene turns the cards up
            zone.faceDown = zone.faceDown && !now.table.isOnStage();
        }
    }

    SeatPicture picture(const ButtonsWith& buttonsWith) {
        SeatPicture picture;
        picture.back = artOf(m_now.preferences.cardBack);
        const int seatCount = m_now.players.seatCount();
        for (const Seat seat : m_now.showsResults ? inRankOrder(m_now.view.standings, seatCount)
                                                  : allSeats(seatCount, m_now.seat)) {
            picture.seats.push_back(shown(seat));
            if (seat != m_now.seat && m_now.view.sides.areTogether(seat, m_now.seat) && !m_now.showsResults) {
                picture.seats.back().hand = handOf(seat, buttonsWith);
            }
        }
        if (const Sides& sides = m_now.view.sides; !sides.empty()) {
            for (const Side side : {sides[m_now.seat], otherThan(sides[m_now.seat])}) {
                picture.sides.push_back({side, sideName(m_now.players, side)});
            }
        }
        for (int ahead = 0; ahead < m_now.view.week.size() && !m_now.showsResults; ++ahead) {
            const Weather weather = weatherOn(m_now.view.week, m_table.day.value_or(0) + ahead);
            picture.days.push_back({weather, m_now.game.rulebook.dayRule(weather, m_now.options)});
        }
        if (m_now.showsResults) {
            picture.heading = {.title = Tr::tr("Results"),
                               .note = m_now.game.wording.resultNotes(m_now.view, m_now.players).join(u' ')};
        } else if (m_now.table.isOnStage()) {
            picture.heading = m_presenter.stageHeading(m_table);
            picture.heading->note =
                m_now.hasSceneShown ? m_now.game.wording.sceneNotes(m_now.view, m_now.players) : QString();
        } else {
            addCards(picture, buttonsWith);
            picture.meter = m_layout.meter.isEmpty() ? std::nullopt : m_now.table.readouts().meter;
            picture.tally =
                m_layout.tally.isEmpty() || picture.meter ? CardTally() : m_now.table.readouts().tally;
        }
        addTeaching(picture);
        return picture;
    }

private:
    void addTeaching(SeatPicture& picture) const {
        const Rulebook& book = m_now.game.rulebook;
        const AnyView& view = m_now.view;
        picture.goal = m_now.game.wording.goal(view, m_now.seat);
        picture.goals = m_now.goals;
        picture.rules =
            view.sides.empty() ? book.rules(m_now.options) : book.rulesInSides(m_now.options, view.sides);
        if (const Clovers clovers = view.headStart[m_now.seat]; clovers != Clovers::None) {
            picture.rules.push_back(
                {{emblem("badge-clover")},
                 Tr::tr("%1: %2").arg(cloversInWords(clovers), book.headStart(clovers, view.seatCount))});
        }
        if (!picture.days.empty()) {
            const ShownDay& today = picture.days.front();
            picture.rules.insert(
                picture.rules.begin(),
                {{emblem(artOf(today.weather))}, Tr::tr("%1: %2").arg(Tr::tr("Today"), today.rule.words)});
        }
        if (m_now.guidance && m_now.guidance->advice) {
            const Advice& advice = *m_now.guidance->advice;
            for (const Candidate& candidate : advice.candidates) {
                const MovesLook look = m_now.game.coaching.lookOf(candidate.moves, advice.today);
                picture.chances.push_back(
                    {look.illustration, Tr::tr("%1: %2").arg(look.words, chanceInWords(advice, candidate))});
            }
        } else if (m_now.task == Task::Choose && !m_now.guidance &&
                   m_now.players[m_now.seat].textPreferences.needsPictures) {
            picture.question = m_presenter.question(view, {}, false).pictures;
        }
    }

    ShownCard shownCard(Face face, const ZoneLayout& zone) const {
        ShownCard card{lookOf(face, zone, m_presenter)};
        card.meaning = m_now.game.rulebook.explain(zone.zone, card.isBack() ? Face() : face, m_now.options);
        card.art = card.isBack() ? artOf(m_now.preferences.cardBack) : card.art;
        return card;
    }

    /// A zone that is nobody's has seat 0 too, but no other seat has one of its kind.
    bool isCommon(const ZoneLayout& zone) const {
        return std::ranges::count(m_layout.zones, zone.zone.kind,
                                  [](const ZoneLayout& other) { return other.zone.kind; }) == 1;
    }

    const ZoneLayout* zoneOf(Seat seat, ZoneRole role) const {
        const Seat owner =
            role == ZoneRole::Reserve || role == ZoneRole::Tokens ? m_now.view.sides.keeperFor(seat) : seat;
        const auto found = std::ranges::find_if(m_layout.zones, [&](const ZoneLayout& zone) {
            return zone.role == role && zone.zone.seat == owner &&
                   (role != ZoneRole::Plain || !isCommon(zone));
        });
        return found == m_layout.zones.end() ? nullptr : &*found;
    }

    std::vector<Face> facesIn(const ZoneLayout* zone) {
        return zone != nullptr ? m_table.cards[zone->zone] : std::vector<Face>();
    }

    std::vector<ShownCard> looksIn(const ZoneLayout* zone) {
        std::vector<ShownCard> looks;
        std::ranges::transform(facesIn(zone), std::back_inserter(looks),
                               [&](Face face) { return shownCard(face, *zone); });
        return looks;
    }

    ShownSeat shown(Seat seat) {
        ShownSeat shown;
        static_cast<SeatFacts&>(shown) = {
            &m_presenter,      m_now.players[seat], {}, m_now.match.value_or(Match()).wins[seat],
            m_now.marks[seat], m_table.seats[seat]};
        shown.side = m_now.view.standings[seat].side;
        QStringList description{describeSeat(shown)};
        for (const ZoneRole role : {ZoneRole::Plain, ZoneRole::Reserve, ZoneRole::Tokens}) {
            if (const ZoneLayout* zone = zoneOf(seat, role)) {
                description.append(
                    Tr::tr("%1: %2").arg(m_now.game.wording.zoneName(zone->zone, m_now.players),
                                         describeZone(*zone, facesIn(zone), m_presenter)));
            }
        }
        shown.description = description.join(Tr::tr("; "));
        if (m_now.showsResults) {
            shown.score = m_now.game.wording.score(m_now.view, seat);
            shown.rank = digits(m_now.view.standings[seat].rank);
            return shown;
        }
        shown.score = m_layout.seats[m_now.view.sides.keeperFor(seat)].score.isEmpty()
                          ? QString()
                          : digits(shown.now.score);
        shown.pile = looksIn(zoneOf(seat, ZoneRole::Plain));
        shown.reserve = looksIn(zoneOf(seat, ZoneRole::Reserve));
        if (const ZoneLayout* tokens = zoneOf(seat, ZoneRole::Tokens)) {
            std::ranges::transform(looksIn(tokens), std::back_inserter(shown.tokens), &CardLook::art);
            shown.tokens.resize(std::max<qsizetype>(shown.tokens.size(), tokens->places));
        }
        return shown;
    }

    void addCards(SeatPicture& picture, const ButtonsWith& buttonsWith) {
        const ZoneLayout* hand = zoneOf(m_now.seat, ZoneRole::Hand);
        if (hand == nullptr) {
            for (const ZoneLayout& zone : m_layout.zones) {
                if (isCommon(zone)) {
                    picture.middle.push_back(looksIn(&zone));
                }
            }
            return;
        }
        picture.handName = m_now.game.wording.zoneName(hand->zone, m_now.players);
        picture.hand = handOf(m_now.seat, buttonsWith);
    }

    /// With the cards that it has played, in their places among the others.
    std::vector<HandCard> handOf(Seat seat, const ButtonsWith& buttonsWith) {
        const ZoneLayout* hand = zoneOf(seat, ZoneRole::Hand);
        if (hand == nullptr) {
            return {};
        }
        std::vector<HeldCard> pointedAt = m_now.pointedAt;
        std::multimap<Face, HandCard> inOrder;
        for (int place = 0; const Face face : facesIn(hand)) {
            HandCard& card = inOrder.emplace(face, HandCard{shownCard(face, *hand)})->second;
            const HeldCard held{hand->zone, *face};
            card.isPointedAt = std::erase(pointedAt, held) > 0;
            if (seat != m_now.seat || m_now.task == Task::Choose) {
                card.buttons = buttonsWith(place++, held);
            }
            if (seat == m_now.seat && m_now.task == Task::Choose) {
                addAdvice(card, *face);
            }
        }
        const ZoneLayout* pile = zoneOf(seat, ZoneRole::Plain);
        for (const Face face : facesIn(pile)) {
            inOrder.emplace(face, HandCard{.look = shownCard(face, *pile), .isPlayed = true});
        }
        const auto cards = inOrder | std::views::values;
        return {cards.begin(), cards.end()};
    }

    void addAdvice(HandCard& card, FaceCode face) const {
        const auto hinted =
            m_now.guidance && !m_now.guidance->moves.empty()
                ? m_presenter.cardOf(m_now.seat, m_now.guidance->moves.front(), m_now.view.today())
                : std::nullopt;
        card.isHinted = hinted && hinted->face == face;
        ChosenCards chosen = m_now.queuedByPartners;
        chosen[m_now.seat] = {face};
        const Readouts readouts = m_presenter.readouts(m_now.view, m_now.seat, chosen);
        card.meter = m_layout.meter.isEmpty() ? std::nullopt : readouts.meter;
        card.warning = readouts.warning ? readouts.warning(m_now.players) : QString();
    }

    const SeatSituation& m_now;
    const Presenter& m_presenter;
    TablePicture m_table;
    TableLayout m_layout;
};

} // namespace

SeatPicture pictureOf(const SeatSituation& situation, const ButtonsWith& buttonsWith) {
    return Portrayer(situation).picture(buttonsWith);
}

} // namespace gavestan
