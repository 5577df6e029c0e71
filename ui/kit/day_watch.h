#pragma once

#include <QDate>
#include <QTimer>
#include <QWidget>

namespace gavestan {

/// Tells a screen that the date has changed while it shows.
class DayWatch : public QObject {
    Q_OBJECT

public:
    explicit DayWatch(QWidget* screen);

signals:
    void dayChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTimer m_timer{this};
    QDate m_day;
};

} // namespace gavestan
