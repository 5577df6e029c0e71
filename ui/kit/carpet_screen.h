#pragma once

#include "core/store/table_style.h"
#include "ui/kit/canvas.h"

namespace gavestan {

QColor matOn(Carpet carpet);

/// A canvas on a carpet, which fills whatever room the canvas leaves.
class CarpetScreen : public Canvas {
    Q_OBJECT

public:
    explicit CarpetScreen(QWidget* parent);

    void setCarpet(Carpet carpet);
    Carpet carpet() const { return m_carpet; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Carpet m_carpet = Carpet::Madder;
};

} // namespace gavestan
