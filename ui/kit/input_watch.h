#pragma once

#include <QObject>

namespace gavestan {

/// Watches what reaches the windows, to tell how they are being used.
class InputWatch : public QObject {
    Q_OBJECT

public:
    /// Installed on the application by the first call.
    static const InputWatch& instance();

    /// The click or the key being handled came so soon after another that it was not thought about.
    bool isHasty() const { return m_isHasty; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using QObject::QObject;

    void notePress(quint64 time, quint64& previous);

    quint64 m_lastClick = 0;
    quint64 m_lastKey = 0;
    bool m_isHasty = false;
};

} // namespace gavestan
