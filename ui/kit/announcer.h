#pragma once

#include "ui/kit/accessible_widget.h"

#include <QStringList>

namespace gavestan {

/// Has screen readers speak, without moving the focus. Its name is what it said last.
class Announcer : public AccessibleWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget* parent);

    /// Sentences that come all at once, as when a step is skipped, are spoken together and none is lost.
    void announce(const QString& sentence);
    /// For when what it said last was for one person alone.
    void forget() { m_latest.clear(); }

private:
    void speakOut();

    QStringList m_waiting;
    QString m_latest;
};

} // namespace gavestan
