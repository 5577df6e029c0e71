#pragma once

#include "ui/book/book_screen.h"
#include "ui/home/home_screen.h"
#include "ui/play/main_bar.h"
#include "ui/play/play_screen.h"
#include "ui/replay/replay_screen.h"
#include "ui/shell/game_files.h"
#include "ui/table/sound_player.h"

#include <QPointer>
#include <QStackedWidget>

#include <memory>

namespace gavestan {

/// Leads from one screen to another, and gives the bar and the keys to the one that shows.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Settings& settings);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    void play(std::unique_ptr<GameHost> host, Director::Occasion occasion = Director::Occasion::Game);
    /// Goes on with the game in a record, or replays it if it is over, or says why it cannot.
    void openFile(const QString& path);
    void showSettings();
    void showAbout();

    PlayScreen& playScreen() const { return *m_play; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    // main_window.cpp: the screens.
    void connectHome();
    void connectPlay();
    void connectTable(TableScreen* screen);
    void playAsSetUp(std::optional<DealNumber> deal);
    void playLesson();
    void playOn(const Record& record);
    void showHome();
    void showBook();
    void showReplay(const Record& finished);
    void closeReplay();
    void showScreen(QWidget* screen);
    void focusFront();
    void holdTables();
    void leaveGameThen(const std::function<void()>& next);
    void applyPreferences();
    MainBar::Page place() const;
    /// Null unless a game is in play on the screen.
    Director* director() const;
    /// Null unless a table is on the screen.
    TableScreen* tableScreen() const;

    // main_window_tools.cpp: what the bar's buttons and the keys do.
    void connectTools();
    void showTools();
    void showPlayers();
    void showPause();
    void showRules();
    void offerLesson();
    void showOpen();
    void askAboutUnfinished(const UnfinishedGame& game, const Phrase& description);
    void continueFrom(const QString& path);
    void saveAs();

    Settings& m_settings;
    SoundPlayer m_sounds;
    MainBar* m_bar;
    QStackedWidget* m_screens;
    DialogStack m_dialogs;
    GameFiles m_files;
    HomeScreen* m_home;
    PlayScreen* m_play;
    // These two exist only while they are in use, which keeps them out of the start-up time.
    QPointer<BookScreen> m_book;
    QPointer<ReplayScreen> m_replay;
    /// The screen that closing the replay goes back to.
    QWidget* m_behindReplay = nullptr;
    bool m_quitsAnyway = false;
};

} // namespace gavestan
