#pragma once

#include "ui/kit/pressable.h"

namespace gavestan {

/// A box to tick, with words and a art, on a plate that hangs under a button.
class TickBox : public Pressable {
    Q_OBJECT

public:
    explicit TickBox(Canvas* canvas);

    void setArt(const QString& art) { m_art = art; }
    QAccessible::Role accessibleRole() const override { return QAccessible::CheckBox; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_art;
};

} // namespace gavestan
