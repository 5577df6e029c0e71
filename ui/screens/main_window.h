#pragma once

#include "ui/model/settings.h"
#include "ui/screens/home_screen.h"
#include "ui/screens/play_screen.h"
#include "ui/screens/top_bar.h"
#include "ui/table/sound_player.h"

#include <QPointer>
#include <QStackedWidget>

#include <memory>

namespace gavestan {

class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Settings& settings);

    void play(std::unique_ptr<GameHost> host);
    /// Goes on with the game in a record, or says why it cannot.
    void openFile(const QString& path);

    PlayScreen& playScreen() const { return *m_play; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addBarButtons();
    void addShortcuts();
    void showSettings();
    void showPlayers();
    void applyPreferences();
    void showScreen(QWidget* screen);
    void focusFront();
    void showBarButtons();
    /// For a sheet that anybody may come to look at, and so with no hand on show behind it.
    void showSheet(Sheet* sheet);
    /// The game waits for as long as the sheet is open.
    void openSheet(Sheet* sheet);
    void leaveGameThen(const std::function<void()>& next);

    Settings& m_settings;
    SoundPlayer m_sounds;
    TopBar* m_bar;
    QStackedWidget* m_screens;
    HomeScreen* m_home;
    PlayScreen* m_play;
    QPointer<Sheet> m_sheet;
    Button* m_sound = nullptr;
    Button* m_showAgain = nullptr;
    QList<Button*> m_gameButtons;
};

} // namespace gavestan
