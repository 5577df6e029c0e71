#pragma once

#include "ui/words/phone_mark.h"

#include <QObject>

namespace gavestan {

/// Where each person plays: at this screen, or on a phone.
class Attendance : public QObject {
    Q_OBJECT

public:
    virtual Presence presenceOf(const QString& person) const = 0;
    /// Whether people are being shown codes to join with.
    virtual bool isInviting() const = 0;

signals:
    void changed();
};

} // namespace gavestan
