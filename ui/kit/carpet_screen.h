#pragma once

#include "core/game/weather.h"
#include "core/store/table_style.h"
#include "ui/kit/canvas.h"

namespace gavestan {

QColor matOn(Carpet carpet);
QColor lampColour(Carpet carpet, std::optional<Weather> weather);

/// A canvas on a carpet, which fills whatever room the canvas leaves.
class CarpetScreen : public Canvas {
    Q_OBJECT

public:
    explicit CarpetScreen(QWidget* parent);

    void setCarpet(Carpet carpet);
    /// Tints the lamplight. None is brighter than the usual light, so no contrast is lost.
    void setWeather(std::optional<Weather> weather);
    Carpet carpet() const { return m_carpet; }
    /// No carpet is painted under these solid mats, which are in design pixels and may have round corners.
    void setMats(std::vector<QRectF> mats) { m_mats = std::move(mats); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Carpet m_carpet = Carpet::Madder;
    std::optional<Weather> m_weather;
    std::vector<QRectF> m_mats;
};

} // namespace gavestan
