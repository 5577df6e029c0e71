#pragma once

#include "ui/kit/cached_drawing.h"
#include "ui/kit/hot_spot.h"
#include "ui/kit/plain_drawing.h"
#include "ui/table/skin.h"

#include <functional>
#include <memory>
#include <vector>

namespace gavestan {

/// What stands for a layout's zones besides their cards: the ground under them, and their counts over them.
class ZoneViews : public QObject {
    Q_OBJECT

public:
    /// Buttons go `among` the cards.
    ZoneViews(Canvas& under, Canvas& among, Canvas& over);

    /// `accessibleTextOf` is for screen readers.
    void setZones(const std::vector<ZoneLayout>& zones, const Skin& skin,
                  const std::function<AccessibleText(const ZoneLayout&)>& accessibleTextOf);
    void showCounts(const std::function<int(Zone)>& countOf);
    /// Rings these zones, as places where a card can be brought.
    void markTargets(const std::vector<Zone>& targets);

signals:
    void opened(gavestan::Zone zone);

private:
    struct View {
        ZoneLayout layout;
        int count = 0;
        std::unique_ptr<PlainDrawing> ground;
        std::unique_ptr<CachedDrawing> label;
        std::unique_ptr<AccessibleWidget> accessible;
    };

    Canvas& m_under;
    Canvas& m_over;
    /// A game has one zone at most that can be looked through.
    HotSpot* m_opener;
    Zone m_browsable;
    std::vector<std::unique_ptr<View>> m_views;
    std::vector<Zone> m_targets;
    std::vector<std::unique_ptr<PlainDrawing>> m_rings;
};

} // namespace gavestan
