#include "ui/parts/day_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/present/weather_wording.h"
#include "ui/table/illustrations.h"

namespace gavestan {

DayDialog::DayDialog(Weather weather, const std::function<DayRule()>& rule, QWidget* parent)
    : Dialog([weather] { return weatherName(weather); }, 740, parent) {
    auto* picture = new CachedDrawing(
        [=](QPainter& painter, const QRectF& bounds) {
            const MatLayout at{grown(bounds, -3), readingDirection()};
            fillRounded(painter, at.mat, 18, colour::today, QPen(colour::ink, 3));
            drawArt(painter, at(16, at.height() / 2 - 70, 140, 140), artOf(weather));
            drawIllustration(painter, at(176, 16, at.width() - 196, at.height() - 32), rule().illustration);
        },
        this);
    Label* words = addLabel([rule] { return rule().words; }, {26, colour::ink});
    setBody(
        [=](qreal /*width*/) { return lay::column({lay::strip(picture, 180), lay::words(words, 90)}, 8); });
    setAccessibleText(
        {QAccessible::Dialog, [weather] { return weatherName(weather); }, [rule] { return rule().words; }});
    addButtonRow({ok()});
}

} // namespace gavestan
