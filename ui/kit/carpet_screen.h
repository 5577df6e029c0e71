#pragma once

#include "ui/kit/stage.h"
#include "ui/presenter/presenter.h"

#include <QPixmap>

namespace gavestan {

/// A stage on a carpet, which fills whatever room the stage leaves.
class CarpetScreen : public Stage {
    Q_OBJECT

public:
    explicit CarpetScreen(QWidget* parent);

    void setCarpet(Carpet carpet);
    QColor matColour() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void weave(QSize pixels);

    Carpet m_carpet = Carpet::Madder;
    QPixmap m_woven;
};

} // namespace gavestan
