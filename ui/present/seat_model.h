#pragma once

#include "ui/present/phrase.h"
#include "ui/present/player_wording.h"
#include "ui/present/table_picture.h"

#include <QAbstractListModel>

namespace gavestan {

/// A row for each seat, in seat order.
class SeatModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// A person has no level.
    enum Role : std::uint16_t {
        ArtRole = Qt::UserRole,
        LevelRole,
        IsPersonRole,
        StatusRole,
        RemarkRole,
        MatchWinsRole,
        /// The name in each language that somebody reads.
        NamesRole,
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
    /// Lights these seats and no others.
    void light(const Seats& seats);

    /// Empty if none is lit, or several are.
    std::optional<Seat> litSeat() const;

    void react(Seat seat, Mood mood, const Phrase& remark = {});
    /// Called at each move. A reaction lasts for a few, so that there is time to read it.
    void calmDown();

    void retranslate();

private:
    void announce(Seat seat);

    Players m_players;
    PerSeat<SeatStatus> m_statuses;
    PerSeat<int> m_matchWins;
    PerSeat<Mood> m_moods;
    PerSeat<Phrase> m_remarks;
    PerSeat<int> m_movesToCalm;
};

} // namespace gavestan
