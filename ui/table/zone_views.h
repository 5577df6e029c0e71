#pragma once

#include "ui/kit/prop.h"
#include "ui/presenter/table_layout.h"

#include <functional>
#include <memory>
#include <vector>

namespace gavestan {

/// What stands for a layout's zones besides their cards: the ground under them, and their counts over them.
class ZoneViews {
public:
    ZoneViews(Stage& under, Stage& over) : m_under(under), m_over(over) {}

    void setZones(const std::vector<ZoneLayout>& zones);
    void showCounts(const std::function<int(Zone)>& countOf);
    /// A caption on a lit mat needs dark words.
    void showLight(const std::function<bool(QPointF)>& isLit);
    /// Rings these zones, as places where a card can be brought.
    void markTargets(const std::vector<Zone>& targets);

private:
    struct View {
        ZoneLayout layout;
        int count = 0;
        bool onLitMat = false;
        std::unique_ptr<Prop> ground;
        std::unique_ptr<Prop> label;
    };

    Stage& m_under;
    Stage& m_over;
    std::vector<std::unique_ptr<View>> m_views;
    std::vector<Zone> m_targets;
    std::vector<std::unique_ptr<Prop>> m_rings;
};

} // namespace gavestan
