#pragma once

#include "ui/games.h"
#include "ui/kit/sheet.h"

#include <memory>

namespace gavestan {

/// Ranks, scores, and which tie-break decided, for a finished game.
class ResultsSheet : public Sheet {
    Q_OBJECT

public:
    ResultsSheet(const Wording& wording, const std::shared_ptr<const AnyView>& view, const Cast& cast,
                 QWidget* parent);

signals:
    void playAgainWanted();
    void homeWanted();
};

} // namespace gavestan
