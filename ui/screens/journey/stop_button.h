#pragma once

#include "ui/kit/pressable.h"
#include "ui/progress/story.h"

namespace gavestan {

/// A stop on the map that has been reached: its number and its stars or, if it is the next, the traveller.
class StopButton : public Pressable {
    Q_OBJECT

public:
    StopButton(const Stop& stop, Canvas* canvas);

    /// `standing` is the art of whoever walks the road, if they are here.
    void setState(Stars stars, std::optional<QString> standing);
    QRectF placeAround(QPointF centre) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Stop& m_stop;
    Stars m_stars;
    std::optional<QString> m_standing;
};

} // namespace gavestan
