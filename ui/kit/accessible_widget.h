#pragma once

#include "ui/words/phrase.h"

#include <QAccessible>
#include <QWidget>

namespace gavestan {

/// What a screen reader says of something. With no name, it is decoration and is passed over.
struct AccessibleText {
    QAccessible::Role role = QAccessible::StaticText;
    Phrase name{};
    Phrase description{};
};

/// A place on the screen that a screen reader can find. It draws nothing itself.
class AccessibleWidget : public QWidget {
    Q_OBJECT

public:
    explicit AccessibleWidget(QWidget* parent);

    const AccessibleText& accessibleText() const { return m_accessibleText; }
    void setAccessibleText(AccessibleText accessibleText);

private:
    AccessibleText m_accessibleText{QAccessible::Pane};
};

} // namespace gavestan
