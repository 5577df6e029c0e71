#pragma once

#include <QObject>
#include <QPointF>

namespace gavestan {

/// Qt 6.11 reports two quick taps of a finger as a double click, however far apart they are, and our widgets
/// ignore the second half of one. As the application's event filter, this makes such a tap a press again.
class QuickTaps : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointF m_lastPress;
};

} // namespace gavestan
