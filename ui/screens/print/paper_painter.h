#pragma once

#include "ui/present/card_look.h"
#include "ui/screens/print/print_order.h"

#include <QPainter>

#include <vector>

namespace gavestan {

/// Paper is measured in tenths of a millimetre.
inline constexpr int paperUnitsPerInch = 254;
/// Half an inch, and a little for a line's width. Many printers cannot print nearer to an edge.
inline constexpr qreal paperMargin = 129;

/// Draws our art as outlines, where the screen's painters would put pixels.
class PaperPainter {
public:
    PaperPainter(QPainter& painter, Ink ink) : m_painter(painter), m_ink(ink) {}

    QPainter& painter() const { return m_painter; }
    bool savesInk() const { return m_ink == Ink::Saving; }
    /// What an area of this colour is printed in.
    QColor printed(const QColor& ground) const;

    void drawArt(const QRectF& target, const QString& name) const;
    void drawCard(const QRectF& target, const CardLook& look) const;
    /// Side by side in the order of reading, as large as fits, and centred.
    void drawIllustration(const QRectF& place, const std::vector<CardLook>& illustration) const;

private:
    QPainter& m_painter;
    Ink m_ink;
};

} // namespace gavestan
