#pragma once

#include "core/store/record.h"
#include "ui/kit/dialog.h"
#include "ui/present/game_ui.h"

#include <memory>

namespace gavestan {

/// A finished game: its ranks and scores, which tie-break decided, how the match stands, and its deal number.
class ResultsDialog : public Dialog {
    Q_OBJECT

public:
    /// If somebody is `unbeaten`, it offers stronger bots, though not in the middle of a match.
    ResultsDialog(const LoadedGame& game, const Players& players, std::optional<Seat> unbeaten,
                  QWidget* parent);

signals:
    void playAgainWanted();
    void strongerBotsWanted();
    void sameDealWanted();
    void replayWanted();
    void reviewWanted();
    void saveWanted();
    void homeWanted();

private:
    void addRanks(const LoadedGame& game, const Players& players, qreal foot);
    void addDeal(const Record& record);
    void addExtras(bool offersSameDeal);
    void offerStrongerBots(const Players& players, Seat unbeaten, qreal top);
};

} // namespace gavestan
