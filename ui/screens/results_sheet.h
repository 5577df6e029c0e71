#pragma once

#include "ui/games.h"
#include "ui/kit/sheet.h"

#include <memory>

namespace gavestan {

/// Ranks, scores, and which tie-break decided, for a finished game.
class ResultsSheet : public Sheet {
    Q_OBJECT

public:
    /// If somebody is `unbeaten`, it offers stronger bots.
    ResultsSheet(const Wording& wording, const std::shared_ptr<const AnyView>& view, const Cast& cast,
                 std::optional<Seat> unbeaten, QWidget* parent);

signals:
    void playAgainWanted();
    void strongerBotsWanted();
    void homeWanted();

private:
    void offerStrongerBots(const Cast& cast, Seat unbeaten, qreal top);
};

} // namespace gavestan
