#pragma once

#include "ui/model/phrase.h"

#include <QAccessible>
#include <QWidget>

namespace gavestan {

/// What a screen reader says of something. With no name, it is decoration and is passed over.
struct Meaning {
    QAccessible::Role role = QAccessible::StaticText;
    Phrase name{};
    Phrase description{};
};

/// A place on the screen that a screen reader can find. It draws nothing itself.
class Landmark : public QWidget {
    Q_OBJECT

public:
    explicit Landmark(QWidget* parent);

    const Meaning& meaning() const { return m_meaning; }
    void setMeaning(Meaning meaning);

private:
    Meaning m_meaning{QAccessible::Pane};
};

} // namespace gavestan
