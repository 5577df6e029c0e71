#pragma once

#include "app/open_window.h"
#include "tests/support/people_steps.h"
#include "ui/screens/book/book_screen.h"
#include "ui/screens/replay/replay_screen.h"

#include <QAbstractAnimation>
#include <QKeyEvent>
#include <QSemaphore>
#include <QTemporaryDir>

#include <memory>

namespace gavestan::test {

/// The day on which every test takes place, unless it says otherwise.
inline const QDate usualDay(2027, 3, 24);

/// The real window with a fresh data folder, and a person's hands on it. Clicks go in at the window, as the
/// system's do, and land on whatever is there. Time stands still until `pass` moves it, so nothing sleeps.
class AppFixture {
public:
    /// A new one is offered the lessons.
    enum class Family : std::uint8_t { KnowsTheGames, IsNew };

    /// `flags` are those of the program.
    explicit AppFixture(const QStringList& flags, Family family = Family::KnowsTheGames);

    ~AppFixture();
    Q_DISABLE_COPY_MOVE(AppFixture)

    /// Closes the program and starts it again with the same data folder.
    void restart(const QStringList& flags = {});

    /// Deals a game whose bots always play alike.
    void deal(const GameKind& kind, const Players& players, int number, Preset preset = Preset::Family) const;
    void deal(const Transcript& transcript, const Players& players) const;

    MainWindow& window() const { return m_opened->window; }
    Flows& flows() const { return m_opened->flows; }
    Settings& settings() const { return *m_settings; }
    People& people() const { return m_settings->people(); }
    QString dataFolder() const { return m_folder.path(); }
    PlayScreen& screen() const { return flows().playScreen(); }
    TableModel& table() const { return screen().table(); }
    const GameSession& session() const { return *screen().session(); }
    const PlayController& controller() const { return *screen().controller(); }
    const PersonsTurn& turn() const { return controller().turn(); }
    AnimationQueue::State queueState() const { return screen().queue().state(); }

    /// The visible widget with this object name, or null.
    template <class Widget = QWidget>
    Widget* find(const QString& name = {}) const {
        const auto widgets = window().findChildren<Widget*>(name);
        const auto found = std::find_if(widgets.rbegin(), widgets.rend(),
                                        [](Widget* widget) { return widget->isVisible(); });
        return found == widgets.rend() ? nullptr : *found;
    }

    QList<CardWidget*> offeredCards() const;
    /// In the window's pixels. It throws if there is no widget.
    QPoint centreOf(const QWidget* widget) const;
    QPoint pointAt(QPointF design) const;

    void click(QPoint point) const;
    /// A command that is in the menu is reached through the menu.
    void click(const QString& name) const;
    /// Of the list with this name.
    void clickRow(const QString& name, int row) const;
    void drag(QPoint from, QPoint to) const;
    /// Calmly, a second after the key before.
    void press(Qt::Key key, const QString& text = {}) const;
    void pressShortcut(QKeyCombination keys) const;
    /// Holds a key down, or hammers on it, for two seconds.
    void keepPressing(Qt::Key key, bool isHeld) const;
    void resize(QSize size) const;

    /// From now on no background job runs, as if each took very long, and input goes in while they are in
    /// flight.
    void holdJobs();
    /// Lets them run, and waits for them. Their results arrive with the next input, or with `catchUp`.
    void releaseJobs();
    bool holdsJobs() const { return m_heldThreads > 0; }

    /// Lets the bots answer and the window catch up.
    void catchUp() const;
    /// Moves the clock on within the step that is playing, at most to its end.
    void pass(int milliseconds) const;
    /// Moves the clock on for the saves that are being tried again.
    void letSavesRetry(std::chrono::milliseconds time) const;
    /// Lets everything play out, until a person is needed or the game is over.
    void playOut() const;
    /// Does one of the things that the table allows now, with the mouse.
    void act(Random& random) const;
    /// Touches what a lesson or a hint points at, and lets that play out.
    void followTheHand() const;
    /// Opens a game before its last move, and plays it to a result that `winner` wins whatever is played.
    void finishWonBy(const GameKind& kind, const Players& players, Seat winner);
    bool isOver() const { return find("go-home") != nullptr || find("go-back") != nullptr; }

private:
    struct StoppedClock : QAnimationDriver {
        qint64 elapsed() const override { return 0; }
    };

    void sendKey(QKeyEvent event, int millisecondsLater) const;

    Family m_family;
    /// No deal is won twice, since a deal that has been seen makes no clean win.
    std::uint32_t m_dealsTried = 0;
    QSemaphore m_jobGate;
    int m_heldThreads = 0;
    StoppedClock m_stoppedClock;
    QTemporaryDir m_folder;
    std::unique_ptr<Settings> m_settings;
    std::unique_ptr<GameWindow> m_opened;
};

Player person(const QString& name, Portrait portrait = Portrait::Girl, TextPreferences textPreferences = {});

/// The animal that usually has this chair.
Player botIn(Seat chair, Strength strength);

/// A person called `name` in seat 0, and bots in the others.
Players personAndBots(int seatCount, const QString& name = QStringLiteral("Sara"));

/// To be called before there is an application. Setting QT_QPA_PLATFORM shows the window after all.
void useNoDisplay();

} // namespace gavestan::test
