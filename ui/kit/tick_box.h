#pragma once

#include "ui/kit/pressable.h"

namespace gavestan {

/// A box to tick, with words and a picture, on a plate that hangs under a button.
class TickBox : public Pressable {
    Q_OBJECT

public:
    explicit TickBox(Canvas* canvas);

    void setPicture(const QString& picture) { m_picture = picture; }
    QAccessible::Role accessibleRole() const override { return QAccessible::CheckBox; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_picture;
};

} // namespace gavestan
