#pragma once

#include <QObject>
#include <QPoint>

namespace gavestan {

/// Watches what reaches the windows, to tell how they are being used.
class InputWatch : public QObject {
    Q_OBJECT

public:
    /// Installed on the application by the first call.
    static const InputWatch& instance();

    /// The click or the key being handled came so soon after another that it was not thought about.
    bool isHasty() const { return m_isHasty; }
    /// It is the same key as the last press, or a click in the same place, and under a second later.
    bool repeatsLastPress() const { return m_repeats; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using QObject::QObject;

    void notePress(quint64 time, quint64& previous);

    quint64 m_lastClick = 0;
    quint64 m_lastKey = 0;
    QPoint m_lastPlace;
    bool m_isHasty = false;
    bool m_repeats = false;
};

} // namespace gavestan
