#pragma once

#include "ui/kit/stage.h"
#include "ui/model/phrase.h"

#include <QAbstractButton>

namespace gavestan {

/// How every button behaves: its words follow the language, Enter presses it, and a double click or a held
/// key presses it once, so that the second half never lands on whatever took its place.
class Pressable : public QAbstractButton {
    Q_OBJECT

public:
    explicit Pressable(Stage* stage);

    void setLabel(const Phrase& label);
    QString label() const { return spoken(m_label); }

    /// For a button that people do press twice in a hurry.
    void countDoubleClicks() { m_countsDoubleClicks = true; }

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// Only when the keyboard is in use: a ring that nobody asked for looks like a choice.
    bool showsFocus() const;

private:
    Phrase m_label;
    bool m_countsDoubleClicks = false;
};

bool isEnterKey(const QKeyEvent& event);

} // namespace gavestan
