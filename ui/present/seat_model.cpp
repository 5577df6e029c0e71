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
    case PlayerRole: return QVariant::fromValue(m_players[seat]);
    case StatusRole: return QVariant::fromValue(m_statuses[seat]);
    case RemarkRole: return m_remark && m_remark->speaker == seat ? m_remark->words() : QString();
    case MatchWinsRole: return m_matchWins[seat];
    case NamesRole: return inEach(languagesAt(m_players), [&] { return playerName(m_players[seat]); });
    case PhoneRole: return QVariant::fromValue(m_phoneMarks[seat]);
    default: return {};
    }
}

void SeatModel::reset(const Players& players, const PerSeat<SeatStatus>& statuses) {
    beginResetModel();
    m_players = players;
    m_statuses = statuses;
    m_moods = {};
    m_remark.reset();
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

void SeatModel::setPhoneMark(Seat seat, const PhoneMark& mark) {
    if (std::exchange(m_phoneMarks[seat], mark) != mark && numberOf(seat) < rowCount()) {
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

void SeatModel::react(Seat seat, Mood mood) {
    m_moods[seat] = mood;
    m_movesToCalm[seat] = 2;
    announce(seat);
}

void SeatModel::speak(const std::optional<Remark>& remark) {
    if (remark) {
        hush();
        m_remark = remark;
        m_movesToHush = 4;
        announce(remark->speaker);
    }
}

void SeatModel::hush() {
    if (const auto remark = std::exchange(m_remark, std::nullopt)) {
        announce(remark->speaker);
    }
}

void SeatModel::calmDown() {
    if (m_remark && --m_movesToHush == 0) {
        hush();
    }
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
