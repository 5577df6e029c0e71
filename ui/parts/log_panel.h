#pragma once

#include "ui/kit/canvas.h"

#include <QAbstractItemModel>

namespace gavestan {

/// The log, over one side of the table. It follows the newest line unless the reader has scrolled back.
class LogPanel : public Canvas {
    Q_OBJECT

public:
    static constexpr QSizeF designSize{496, 330};

    LogPanel(QAbstractItemModel& log, Canvas* canvas);

signals:
    void closeWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool m_followsNewest = true;
};

} // namespace gavestan
