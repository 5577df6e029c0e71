#pragma once

#include "ui/kit/canvas.h"
#include "ui/present/presenter.h"

namespace gavestan {

/// A canvas on a carpet, which fills whatever room the canvas leaves.
class CarpetScreen : public Canvas {
    Q_OBJECT

public:
    explicit CarpetScreen(QWidget* parent);

    void setCarpet(Carpet carpet);
    QColor matColour() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Carpet m_carpet = Carpet::Madder;
};

} // namespace gavestan
