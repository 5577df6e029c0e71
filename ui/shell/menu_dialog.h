#pragma once

#include "ui/kit/dialog.h"
#include "ui/shell/actions.h"

namespace gavestan {

/// The commands that the bar has no room for: the screen's in one column, and the window's in another.
class MenuDialog : public Dialog {
    Q_OBJECT

public:
    MenuDialog(const Actions& actions, QWidget* parent);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::vector<QList<Pressable*>> m_columns;
    QRectF m_sheet;
};

} // namespace gavestan
