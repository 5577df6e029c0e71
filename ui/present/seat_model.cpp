#include "ui/present/seat_model.h"

namespace gavestan {

int SeatModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_players.seatCount();
}

QVariant SeatModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Seat seat = seatAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return playerName(m_players[seat]);
    case ArtRole: return portraitArt(m_players[seat].portrait, m_moods[seat]);
    case LevelRole: return m_players[seat].bot ? QVariant::fromValue(*m_players[seat].bot) : QVariant();
    case IsPersonRole: return m_players[seat].isPerson();
    case StatusRole: return QVariant::fromValue(m_statuses[seat]);
    case RemarkRole: return textOf(m_remarks[seat]);
    case MatchWinsRole: return m_matchWins[seat];
    case NamesRole: return inEach(languagesAt(m_players), [&] { return playerName(m_players[seat]); });
    default: return {};
    }
}

void SeatModel::reset(const Players& players, const PerSeat<SeatStatus>& statuses) {
    beginResetModel();
    m_players = players;
    m_statuses = statuses;
    m_moods = {};
    m_remarks = {};
    endResetModel();
}

void SeatModel::setStatus(Seat seat, const SeatStatus& status) {
    if (std::exchange(m_statuses[seat], status) != status) {
        announce(seat);
    }
}

void SeatModel::setMatchWins(const PerSeat<int>& wins) {
    m_matchWins = wins;
    for (const Seat seat : allSeats(rowCount())) {
        announce(seat);
    }
}

void SeatModel::light(const Seats& seats) {
    for (const Seat seat : allSeats(rowCount())) {
        SeatStatus status = m_statuses[seat];
        status.lit = seats.contains(seat);
        setStatus(seat, status);
    }
}

std::optional<Seat> SeatModel::litSeat() const {
    Seats lit;
    for (const Seat seat : allSeats(rowCount())) {
        if (m_statuses[seat].lit) {
            lit.push_back(seat);
        }
    }
    return lit.size() == 1 ? std::optional(lit.front()) : std::nullopt;
}

void SeatModel::react(Seat seat, Mood mood, const Phrase& remark) {
    m_moods[seat] = mood;
    m_remarks[seat] = remark;
    m_movesToCalm[seat] = 2;
    announce(seat);
}

void SeatModel::calmDown() {
    for (const Seat seat : allSeats(rowCount())) {
        if (m_moods[seat] != Mood::Calm && --m_movesToCalm[seat] == 0) {
            react(seat, Mood::Calm);
        }
    }
}

void SeatModel::retranslate() {
    for (const Seat seat : allSeats(rowCount())) {
        announce(seat);
    }
}

void SeatModel::announce(Seat seat) {
    emit dataChanged(index(numberOf(seat)), index(numberOf(seat)));
}

} // namespace gavestan
