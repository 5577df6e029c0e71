#include "ui/present/card_model.h"

#include <algorithm>

namespace gavestan {

int CardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_cards.size());
}

QVariant CardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Card& card = cardAt(index.row());
    switch (role) {
    case ZoneRole: return QVariant::fromValue(card.zone);
    case DepthRole: return card.place;
    case FaceRole: return card.face ? QVariant::fromValue(*card.face) : QVariant();
    case PointedAtRole: return card.isPointedAt;
    case Qt::CheckStateRole: return card.chosen ? Qt::Checked : Qt::Unchecked;
    default: return {};
    }
}

bool CardModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        return false;
    }
    cardAt(index.row()).chosen = value.toInt() == Qt::Checked;
    announce(index.row());
    emit chosenByPerson(index.row());
    return true;
}

Qt::ItemFlags CardModel::flags(const QModelIndex& index) const {
    const bool offered = index.isValid() && cardAt(index.row()).zone == m_offered;
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable, offered);
}

void CardModel::reset(const std::map<Zone, std::vector<Face>>& zones) {
    beginResetModel();
    m_cards.clear();
    m_offered.reset();
    for (const auto& [zone, faces] : zones) {
        int place = 0;
        for (const Face face : faces) {
            m_cards.push_back({zone, place++, face});
        }
    }
    endResetModel();
}

std::map<Zone, std::vector<Face>> CardModel::zones() const {
    std::map<Zone, std::vector<Face>> zones;
    for (const Card& card : m_cards) {
        std::vector<Face>& faces = zones[card.zone];
        const auto place = static_cast<std::size_t>(card.place);
        faces.resize(std::max(faces.size(), place + 1));
        faces[place] = card.face;
    }
    return zones;
}

void CardModel::add(Zone zone, Face face) {
    const int place = static_cast<int>(rowsIn(zone).size());
    beginInsertRows({}, rowCount(), rowCount());
    m_cards.push_back({zone, place, face});
    endInsertRows();
}

void CardModel::move(const CardMove& move) {
    std::vector<int> from = rowsIn(move.from);
    const auto fitness = [&](int row) {
        const Card& card = cardAt(row);
        const bool matches = move.take == CardMove::Take::Matching && card.face == move.face;
        return std::tuple(matches, matches && card.chosen, card.place);
    };
    Q_ASSERT(!from.empty());
    const int row = std::ranges::max(from, {}, fitness);
    std::erase(from, row);

    std::vector<int> to = rowsIn(move.to);
    auto place = move.put == CardMove::Put::Bottom ? to.begin() : to.end();
    if (move.put == CardMove::Put::Sorted) {
        place = std::ranges::upper_bound(to, move.face, {}, [&](int other) { return cardAt(other).face; });
    }
    to.insert(place, row);

    Card& card = cardAt(row);
    card.zone = move.to;
    card.chosen = false;
    card.isPointedAt = false;
    card.face = move.face;
    renumber(from);
    renumber(to);
    announce(row);
}

void CardModel::flip(Zone zone, Face before, Face after) {
    for (const int row : rowsIn(zone)) {
        if (cardAt(row).face == before) {
            cardAt(row).face = after;
            announce(row);
            return;
        }
    }
}

void CardModel::reface(Zone zone, const std::function<FaceCode(FaceCode)>& changed) {
    for (const int row : rowsIn(zone)) {
        if (Face& face = cardAt(row).face; face && changed(*face) != face) {
            face = changed(*face);
            announce(row);
        }
    }
}

void CardModel::offer(std::optional<Zone> zone) {
    if (std::exchange(m_offered, zone) != zone && !m_cards.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

std::vector<FaceCode> CardModel::chosen() const {
    std::vector<Card> cards = m_cards;
    std::ranges::sort(cards, {}, &Card::place);
    std::vector<FaceCode> faces;
    for (const Card& card : cards) {
        if (card.chosen && card.face) {
            faces.push_back(*card.face);
        }
    }
    return faces;
}

void CardModel::choose(const HeldCard& wanted) {
    for (const int row : rowsIn(wanted.zone)) {
        if (Card& card = cardAt(row); card.face == wanted.face && !card.chosen) {
            card.chosen = true;
            announce(row);
            return;
        }
    }
}

void CardModel::pointAt(std::vector<HeldCard> wanted) {
    for (int row = 0; row < rowCount(); ++row) {
        Card& card = cardAt(row);
        const bool isWanted = card.face && std::erase(wanted, HeldCard{card.zone, *card.face}) > 0;
        if (std::exchange(card.isPointedAt, isWanted) != isWanted) {
            announce(row);
        }
    }
}

void CardModel::chooseOnly(std::optional<int> row) {
    for (int other = 0; other < rowCount(); ++other) {
        if (std::exchange(cardAt(other).chosen, other == row) != (other == row)) {
            announce(other);
        }
    }
}

std::vector<int> CardModel::rowsIn(Zone zone) const {
    std::vector<int> rows;
    for (int row = 0; row < rowCount(); ++row) {
        if (cardAt(row).zone == zone) {
            rows.push_back(row);
        }
    }
    std::ranges::sort(rows, {}, [&](int row) { return cardAt(row).place; });
    return rows;
}

void CardModel::renumber(const std::vector<int>& rows) {
    int place = 0;
    for (const int row : rows) {
        if (std::exchange(cardAt(row).place, place) != place) {
            emit dataChanged(index(row), index(row), {DepthRole});
        }
        ++place;
    }
}

void CardModel::announce(int row) {
    emit dataChanged(index(row), index(row));
}

} // namespace gavestan
