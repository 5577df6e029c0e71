#pragma once

#include "ui/shell/dialog_stack.h"
#include "ui/shell/screen.h"

namespace gavestan {

/// Owns every screen, and gives the bar and the keys to the one that shows. One kept screen is at the bottom,
/// and others may be laid over it for a while. Going anywhere closes the window's dialog.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(QStackedWidget& pages, DialogStack& dialogs, Actions& actions);
    ~Navigator() override;
    Q_DISABLE_COPY_MOVE(Navigator)

    /// Takes a screen that lasts as long as the window.
    template <class Kind>
    Kind* keep(Kind* screen) {
        m_kept.append(screen);
        m_pages.addWidget(screen);
        return screen;
    }

    /// Shows a kept screen. All that lay over the one before goes, with every screen's dialog.
    void show(Screen& kept);
    /// Takes a screen, and lays it over the one that shows.
    void push(Screen* screen);
    /// As `push`, but in place of the screen that was pushed last.
    void replaceTop(Screen* screen);
    void pop();

    bool hasScreen() const { return !m_stack.isEmpty(); }
    Screen& current() const { return *m_stack.last(); }
    /// That of the kept screen, since what lies over one is for the same people.
    Players audience() const { return hasScreen() ? m_stack.first()->audience() : Players(); }
    /// A screen calls this when its title or its commands have changed.
    void refresh();
    /// Gives the keys to the top dialog, or else to the screen. They stay where they are inside it.
    void focusFront();
    /// While the window is minimised, every screen waits.
    void setOutOfSight(bool isOutOfSight);

signals:
    void refreshed();

private:
    void retireTop();
    void showTop();
    void settle();

    QStackedWidget& m_pages;
    DialogStack& m_dialogs;
    Actions& m_actions;
    QList<Screen*> m_kept;
    QList<Screen*> m_stack;
    bool m_isOutOfSight = false;
};

} // namespace gavestan
