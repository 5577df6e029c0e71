#pragma once

#include "ui/kit/stage.h"

#include <QLineEdit>

namespace gavestan {

/// One line to type in, which scales with its stage.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    /// `label` is for screen readers.
    TextField(const QString& label, Stage* stage);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace gavestan
