#pragma once

#include "ui/present/banter.h"
#include "ui/present/table_picture.h"
#include "ui/words/phone_mark.h"
#include "ui/words/player_wording.h"

#include <QAbstractListModel>

namespace gavestan {

/// A row for each seat, in seat order.
class SeatModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t {
        ArtRole = Qt::UserRole,
        PlayerRole,
        StatusRole,
        RemarkRole,
        MatchWinsRole,
        /// The name in each language that somebody reads.
        NamesRole,
        PhoneRole,
    };

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    void reset(const Players& players, const PerSeat<SeatStatus>& statuses);

    const Players& players() const { return m_players; }
    const PerSeat<SeatStatus>& statuses() const { return m_statuses; }
    void setStatus(Seat seat, const SeatStatus& status);
    /// The wins outlast a reset.
    void setMatchWins(const PerSeat<int>& wins);
    /// The marks outlast a reset too.
    void setPhoneMark(Seat seat, const PhoneMark& mark);
    const PerSeat<PhoneMark>& phoneMarks() const { return m_phoneMarks; }
    /// Lights these seats and no others.
    void light(const Seats& seats);

    /// Empty if none is lit, or several are.
    std::optional<Seat> litSeat() const;

    void react(Seat seat, Mood mood);
    /// One bot speaks at a time. With no remark, nothing changes.
    void speak(const std::optional<Remark>& remark);
    void hush();
    /// Called at each move. A mood or a remark lasts for a few, so that there is time to take it in.
    void calmDown();

    void retranslate();

private:
    void announce(Seat seat);

    Players m_players;
    PerSeat<SeatStatus> m_statuses;
    PerSeat<int> m_matchWins;
    PerSeat<PhoneMark> m_phoneMarks;
    PerSeat<Mood> m_moods;
    PerSeat<int> m_movesToCalm;
    std::optional<Remark> m_remark;
    int m_movesToHush = 0;
};

} // namespace gavestan
