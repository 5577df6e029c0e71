#pragma once

#include "ui/kit/cached_drawing.h"
#include "ui/progress/progress_keeper.h"

namespace gavestan {

/// A strip with the people at the table, the games that each has won this evening, and any badge that is new.
class TonightsTally : public CachedDrawing {
public:
    struct Content {
        Players players;
        QList<FamilyTally> tonight;
        QList<BadgeStanding> newBadges;
        QColor mat;
    };

    TonightsTally(const Content& content, Canvas* canvas);
};

} // namespace gavestan
