#pragma once

#include "ui/kit/canvas.h"
#include "ui/words/current_language.h"
#include "ui/words/phrase.h"

#include <QAbstractButton>

namespace gavestan {

/// How every button behaves: its words follow the language, Enter presses it, and a double click or a held
/// key presses it once, so that the second half never lands on whatever took its place.
class Pressable : public QAbstractButton {
    Q_OBJECT

public:
    explicit Pressable(Canvas* canvas);

    void setLabel(const Phrase& label);
    QString label() const;
    /// Only screen readers give the description.
    void setDescription(const Phrase& description) { m_description = description; }
    QString description() const;
    /// For a label that is one person's, whoever the canvas is for.
    void setLanguage(std::optional<Language> language);

    virtual QAccessible::Role accessibleRole() const;
    virtual bool showsTick() const { return isChecked(); }

    /// Enables or disables it. Qt would pass the focus to whichever button comes next; this gives it back.
    void setUsable(bool isUsable);

    /// For a button that people do press twice in a hurry.
    void countDoubleClicks() { m_countsDoubleClicks = true; }

protected:
    bool event(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    bool showsFocus() const;
    void giveUpFocus();

private:
    Phrase m_label;
    Phrase m_description;
    std::optional<Language> m_language;
    bool m_countsDoubleClicks = false;
};

} // namespace gavestan
