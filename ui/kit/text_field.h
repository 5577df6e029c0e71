#pragma once

#include "ui/kit/canvas.h"

#include <QLineEdit>

namespace gavestan {

/// One line to type in, which scales with its canvas.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    /// `label` is for screen readers.
    TextField(const QString& label, Canvas* canvas);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void alignWithWords();
};

} // namespace gavestan
