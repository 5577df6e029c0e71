#include "ui/table/zone_views.h"

#include "ui/kit/shapes.h"
#include "ui/table/pose.h"

namespace gavestan {
namespace {

/// Where a zone's only card would lie.
QRectF slotOf(const ZoneLayout& zone) {
    return arrange(zone, {Face()}, readingDirection()).front().rect();
}

QRectF badgeOf(const ZoneLayout& zone) {
    const qreal side = std::clamp(zone.card.width() * 0.56, 28.0, 38.0);
    return squareAround(slotOf(zone).bottomRight() - QPointF(side * 0.16, side * 0.36), side);
}

void drawTrack(QPainter& painter, const ZoneLayout& zone, int count) {
    const std::vector<Pose> places = arrange(zone, {}, readingDirection());
    const auto drawAsFarAs = [&](const Pose& last, const QColor& fill) {
        const QRectF strip = grown(places.front().rect() | last.rect(), 2);
        fillRounded(painter, strip, strip.height() / 2, fill);
    };
    drawAsFarAs(places.back(), colour::bar);
    if (count > 0) {
        drawAsFarAs(places.at(static_cast<std::size_t>(std::min(count, zone.places) - 1)), colour::litMat);
    }
}

void drawGround(QPainter& painter, const ZoneLayout& zone, int count, const Skin& skin) {
    const QColor hollow(0, 0, 0, 22);
    switch (zone.ground) {
    case Ground::None: break;
    case Ground::Slot:
        if (count == 0) {
            fillRounded(painter, grown(slotOf(zone), -1.5), 6, hollow, dashedPen(colour::emptyPlace));
        }
        break;
    case Ground::Track: drawTrack(painter, zone, count); [[fallthrough]];
    case Ground::Rings:
        for (const Pose& place : arrange(zone, {}, Qt::LeftToRight)) {
            fillRounded(painter, grown(place.rect(), -2), place.size.width() / 2, hollow,
                        dashedPen(colour::emptyPlace));
        }
        break;
    case Ground::Scenery: skin.drawGround(painter, zone); break;
    }
}

void drawLabel(QPainter& painter, const ZoneLayout& zone, int count) {
    if (zone.countBadge && count > 0) {
        drawBadge(painter, badgeOf(zone), count);
    }
    if (zone.caption) {
        const LanguageScope holders(zone.language);
        const bool isBeside =
            !zone.area.intersects(zone.captionArea) && zone.captionArea.top() < zone.area.bottom();
        drawText(painter, zone.captionArea, zone.caption(count),
                 {18, colour::quiet, isBeside ? Align::Start : Align::Centre});
    }
}

} // namespace

ZoneViews::ZoneViews(Canvas& under, Canvas& among, Canvas& over)
    : m_under(under),
      m_over(over),
      m_opener(new HotSpot("used", Tr::phrase("Look through the used cards"), &among)) {
    m_opener->hide();
    connect(m_opener, &HotSpot::clicked, this, [this] { emit opened(m_browsable); });
}

void ZoneViews::setZones(const std::vector<ZoneLayout>& zones, const Skin& skin,
                         const std::function<AccessibleText(const ZoneLayout&)>& accessibleTextOf) {
    markTargets({});
    m_views.clear();
    const auto browsable = std::ranges::find_if(zones, &ZoneLayout::browsable);
    if (browsable != zones.end()) {
        m_browsable = browsable->zone;
        Canvas::of(*m_opener).place(m_opener, grown(browsable->area | browsable->captionArea, 4));
    }
    m_opener->setUsable(false);
    m_opener->setVisible(browsable != zones.end());
    for (const ZoneLayout& zone : zones) {
        View* view = m_views.emplace_back(std::make_unique<View>()).get();
        view->layout = zone;
        if (const AccessibleText accessibleText = accessibleTextOf(zone); accessibleText.name) {
            view->accessible = std::make_unique<AccessibleWidget>(&m_under);
            view->accessible->setAccessibleText(accessibleText);
            m_under.place(view->accessible.get(), zone.area)->show();
        }
        if (zone.ground != Ground::None) {
            view->ground = std::make_unique<PlainDrawing>(
                [view, &skin](QPainter& painter, const QRectF&) {
                    drawGround(painter, view->layout, view->count, skin);
                },
                &m_under);
            m_under.place(view->ground.get(), grown(zone.area, 3))->show();
        }
        if (zone.countBadge || zone.caption) {
            view->label = std::make_unique<CachedDrawing>(
                [view](QPainter& painter, const QRectF&) { drawLabel(painter, view->layout, view->count); },
                zone.countBadge ? &m_over : &m_under); // cards fly over words
            Canvas::of(*view->label)
                .place(view->label.get(),
                       grown(zone.countBadge ? badgeOf(zone) | zone.captionArea : zone.captionArea, 2))
                ->show();
        }
    }
}

void ZoneViews::showCounts(const std::function<int(Zone)>& countOf) {
    m_opener->setUsable(countOf(m_browsable) > 0);
    for (const auto& view : m_views) {
        const Ground ground = view->layout.ground;
        const bool groundCounts = ground == Ground::Slot || ground == Ground::Track;
        if (!view->label && !groundCounts) {
            continue;
        }
        const int count = countOf(view->layout.zone);
        if (std::exchange(view->count, count) == count) {
            continue;
        }
        if (view->label) {
            view->label->redraw();
        }
        if (groundCounts) {
            view->ground->update();
        }
    }
}

void ZoneViews::markTargets(const std::vector<Zone>& targets) {
    if (std::exchange(m_targets, targets) == targets) {
        return;
    }
    m_rings.clear();
    const auto drawRing = [](QPainter& painter, const QRectF& bounds) {
        fillRounded(painter, grown(bounds, -4), 12, Qt::transparent, QPen(colour::ink, 7));
        fillRounded(painter, grown(bounds, -4), 12, Qt::transparent, QPen(colour::saffron, 4));
    };
    for (const auto& view : m_views) {
        if (std::ranges::count(targets, view->layout.zone) > 0) {
            m_under
                .place(m_rings.emplace_back(std::make_unique<PlainDrawing>(drawRing, &m_under)).get(),
                       grown(view->layout.area, 7))
                ->show();
        }
    }
}

} // namespace gavestan
