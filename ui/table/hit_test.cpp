#include "ui/table/hit_test.h"

#include "ui/kit/shapes.h"
#include "ui/table/seat_painter.h"

namespace gavestan {

HitTest::HitTest(TableModel& table, const TableLayout& layout, const CardLayer& cards, const GameUi& game,
                 Options options)
    : m_table(table), m_layout(layout), m_cards(cards), m_game(game), m_options(std::move(options)) {}

Phrase HitTest::explanationOf(int cardRow) const {
    const QModelIndex card = m_table.cards().index(cardRow);
    const auto zone = card.data(CardModel::ZoneRole).value<Zone>();
    const bool showsBack = m_cards.widgetFor(cardRow)->appearance().look.isBack();
    const auto face = card.data(CardModel::FaceRole).value<FaceCode>();
    return [book = &m_game.rulebook, zone, showsBack, face, options = m_options,
            inSides = !m_table.players().sides().empty()] {
        const QString shared = inSides ? book->explainInSides(zone) : QString();
        return shared.isEmpty() ? book->explain(zone, showsBack ? Face() : face, options) : shared;
    };
}

Phrase HitTest::explanationAt(QPointF point) const {
    if (const auto row = m_cards.rowAt(point)) {
        return explanationOf(*row);
    }
    for (const Seat seat : allSeats(m_table.seats().rowCount())) {
        if (const Clovers clovers = m_table.players()[seat].clovers;
            clovers != Clovers::None && cloversPlace(m_layout.seats[seat]).contains(point)) {
            return [book = &m_game.rulebook, clovers, seatCount = m_table.seats().rowCount()] {
                return Tr::tr("%1: %2").arg(cloversInWords(clovers), book->headStart(clovers, seatCount));
            };
        }
        if (m_table.seats().statuses()[seat].leads &&
            grown(m_layout.seats[seat].portrait, 12).contains(point)) {
            return [book = &m_game.rulebook] { return book->explainLeader(); };
        }
        // On the stage, the bars are the game's own.
        if (!m_table.isOnStage() && grown(m_layout.seats[seat].bar, 4).contains(point)) {
            return Tr::phrase("There is a dot for each point, so the longest row is ahead.");
        }
    }
    return {};
}

std::optional<Seat> HitTest::personAt(QPointF point) const {
    for (const Seat seat : m_table.players().peoplesChairs()) {
        const SeatLayout& mat = m_layout.seats[seat];
        const bool isOnClovers =
            m_table.players()[seat].clovers != Clovers::None && cloversPlace(mat).contains(point);
        if ((mat.portrait.contains(point) || mat.name.contains(point)) && !isOnClovers) {
            return seat;
        }
    }
    return std::nullopt;
}

std::optional<HeldCard> HitTest::heldCardAt(QPointF point) const {
    const QModelIndex card = m_table.cards().index(m_cards.rowAt(point).value_or(-1));
    const QVariant face = card.data(CardModel::FaceRole);
    const auto zone =
        std::ranges::find(m_layout.zones, card.data(CardModel::ZoneRole).value<Zone>(), &ZoneLayout::zone);
    if (!face.isValid() || zone == m_layout.zones.end() || zone->role != ZoneRole::Hand) {
        return std::nullopt;
    }
    return HeldCard{zone->zone, face.value<FaceCode>()};
}

std::optional<Zone> HitTest::targetAt(QPointF point, const std::vector<Zone>& targets, Reach reach) const {
    for (const ZoneLayout& zone : m_layout.zones) {
        const bool isThere = reach == Reach::Tap
                                 ? grown(zone.area, 8).contains(point)
                                 : grown(zone.area, 50).contains(point) || zone.catchment.contains(point);
        if (isThere && std::ranges::count(targets, zone.zone) > 0) {
            return zone.zone;
        }
    }
    return std::nullopt;
}

std::optional<Seat> HitTest::portraitAt(QPointF point) const {
    for (const Seat seat : allSeats(m_table.seats().rowCount())) {
        if (m_layout.seats[seat].portrait.contains(point)) {
            return seat;
        }
    }
    return std::nullopt;
}

} // namespace gavestan
