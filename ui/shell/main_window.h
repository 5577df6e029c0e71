#pragma once

#include "ui/shell/shell.h"
#include "ui/shell/top_bar.h"

namespace gavestan {

/// The frame around the screens: the bar, the keys that work everywhere, dropped files and quitting.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Settings& settings);

    const Shell& shell() const { return m_shell; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void toggleMenu();
    void switchLanguage();
    void followScreen();
    void applyPreferences();
    void askBeforeLosing(const QList<Phrase>& losses);

    Settings& m_settings;
    Actions m_actions{*this};
    TopBar* m_bar = new TopBar(m_actions, this);
    QStackedWidget* m_pages = new QStackedWidget(this);
    DialogStack m_dialogs{*m_pages};
    GameFiles m_files{m_settings, m_dialogs};
    FilePicker m_picker{m_dialogs};
    SoundPlayer m_sounds;
    Phones m_phones{m_settings};
    Shell m_shell{m_settings, m_actions, m_dialogs, m_files, m_picker, m_sounds, m_phones, m_navigator};
    bool m_quitsAnyway = false;
    /// It comes last, so that the screens are the first to go.
    Navigator m_navigator{*m_pages, m_dialogs, m_actions};
};

} // namespace gavestan
