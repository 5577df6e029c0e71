#include "ui/play/main_window.h"

#include "ui/kit/keys.h"
#include "ui/kit/theme.h"
#include "ui/kit/window_place.h"
#include "ui/present/game_wording.h"
#include "ui/present/record_seats.h"
#include "ui/shell/message_dialogs.h"

#include <QCloseEvent>
#include <QMimeData>

namespace gavestan {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

/// Later, since it may be one of its own buttons that ends it.
template <class Screen>
void retire(QPointer<Screen>& screen) {
    if (Screen* old = std::exchange(screen, nullptr)) {
        old->deleteLater();
    }
}

} // namespace

MainWindow::MainWindow(Settings& settings)
    : m_settings(settings),
      m_bar(new MainBar(this)),
      m_screens(new QStackedWidget(this)),
      m_dialogs(m_screens),
      m_files(settings, m_dialogs),
      m_home(new HomeScreen(settings, m_screens)),
      m_play(new PlayScreen(m_files.keeper(), m_screens)) {
    m_screens->addWidget(m_home);
    m_screens->addWidget(m_play);
    connectTools();
    connectHome();
    connectPlay();
    connect(&settings, &Settings::preferencesChanged, this, &MainWindow::applyPreferences);
    connect(&m_files, &GameFiles::chosen, this, &MainWindow::openFile);
    connect(&m_dialogs, &DialogStack::opened, this, &MainWindow::holdTables);
    connect(&m_dialogs, &DialogStack::closed, this, [this] {
        focusFront();
        holdTables();
    });

    setAcceptDrops(true);
    setMinimumSize(960, 540);
    restoreOnScreen(*this, settings.windowGeometry());
    applyPreferences();
    showHome();
    m_files.checkDataFolder();
}

MainWindow::~MainWindow() {
    m_play->disconnect(this); // the screens outlive our members
    m_dialogs.disconnect(this);
}

void MainWindow::play(std::unique_ptr<GameHost> host, Director::Occasion occasion) {
    m_screens->setCurrentWidget(m_play); // first, so that the cards are dealt onto a table of the right size
    m_play->start(std::move(host), occasion);
}

void MainWindow::openFile(const QString& path) {
    const std::optional<LoadedGame> game = m_files.read(path);
    if (game && game->played.toMove()) {
        playOn(game->record);
    } else if (game) {
        m_files.noteWatched(game->record);
        showReplay(game->record);
    }
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    const int bar =
        qRound(barHeight * std::min(width() / designSize.width(), height() / designSize.height()));
    m_bar->setGeometry(0, 0, width(), bar);
    m_screens->setGeometry(0, bar, width(), height() - bar);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QList<Phrase> losses = m_files.saveAll();
    if (m_play->isUnsaved()) {
        losses.prepend([] { return Tr::tr("This game isn't finished, and it could not be saved."); });
    }
    if (losses.isEmpty() || m_quitsAnyway) {
        m_settings.setWindowGeometry(saveGeometry());
        if (m_settings.hasUnsavedSettings()) { // too small a loss to keep anybody from quitting
            qInfo("The window's place could not be saved in %s.", qUtf8Printable(m_settings.folder()));
        }
        return;
    }
    event->ignore();
    const auto message = [losses] {
        QStringList lines;
        std::ranges::transform(losses, std::back_inserter(lines), textOf);
        return lines.join(u'\n') + u'\n' + Tr::tr("If the disk is full, make some room and quit again.");
    };
    const auto quit = [this] {
        m_quitsAnyway = true;
        close();
    };
    m_dialogs.open(
        new QuestionDialog([] { return Tr::tr("Quit without saving?"); }, {}, message,
                           {{"stay", [] { return Tr::tr("Stay"); }, "choice-continue"},
                            {"leave", [] { return Tr::tr("Quit anyway"); }, "choice-cancel", quit}},
                           m_screens));
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const bool isEscape = event->key() == Qt::Key_Escape && !event->isAutoRepeat();
    if (isArrowKey(*event)) {
        focusToward(*this, *event);
    } else if (digitOf(*event) && director() != nullptr && !m_dialogs.isOpen()) {
        QCoreApplication::sendEvent(m_play, event); // the focus is in the bar
    } else if (!isEscape || place() == MainBar::Page::Home ||
               (tableScreen() != nullptr && tableScreen()->backOut())) {
        return;
    } else if (director() != nullptr) {
        showPause();
    } else {
        m_bar->homeButton()->click();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // a move would have the file manager delete it
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFile(droppedFile(*event));
}

void MainWindow::connectHome() {
    connect(m_home, &HomeScreen::playWanted, this, [this](std::optional<DealNumber> deal) {
        if (deal || m_settings.wasLessonOffered(m_home->setUp().game())) {
            playAsSetUp(deal);
        } else {
            offerLesson();
        }
    });
    connect(m_home, &HomeScreen::lessonWanted, this, &MainWindow::playLesson);
    connect(m_home, &HomeScreen::continueWanted, this, [this] {
        const QList<UnfinishedGame> latest = m_files.unfinished();
        if (latest.isEmpty() || latest.first().isInUse) { // another copy of the program has taken it
            showHome();
        } else {
            playOn(latest.first().record);
        }
    });
    connect(m_home, &HomeScreen::bookWanted, this, &MainWindow::showBook);
}

void MainWindow::connectPlay() {
    connectTable(m_play);
    connect(m_play, &PlayScreen::started, this, [this] { showScreen(m_play); });
    connect(m_play, &PlayScreen::homeWanted, m_bar->homeButton(), &Button::click);
    connect(m_play, &PlayScreen::botsStrengthened, m_home, &HomeScreen::rememberLevels);
    connect(m_play, &PlayScreen::offerChanged, this, &MainWindow::showTools);
    connect(m_play, &PlayScreen::saveWanted, this, &MainWindow::saveAs);
    connect(m_play, &PlayScreen::replayWanted, this, &MainWindow::showReplay);
    connect(m_play, &PlayScreen::reviewWanted, this, [this](const Record& finished) {
        showReplay(finished);
        m_replay->showReview();
    });
    connect(m_play, &PlayScreen::realGameWanted, this, [this] { playAsSetUp(std::nullopt); });
    connect(&m_dialogs, &DialogStack::anybodyMayLook, this, [this] {
        if (Director* playing = m_play->director()) {
            playing->hideHand();
        }
    });
}

void MainWindow::connectTable(TableScreen* screen) {
    connect(screen, &TableScreen::sounded, &m_sounds, &SoundPlayer::play);
    connect(screen, &TableScreen::dialogWanted, this, [this](const std::function<Dialog*(QWidget*)>& make) {
        m_dialogs.open(make(m_screens), DialogStack::Readers::HandHolder);
    });
}

void MainWindow::playAsSetUp(std::optional<DealNumber> deal) {
    const SetUp& setUp = m_home->setUp();
    play(GameHost::deal(setUp.game(), setUp.options(), playersAt(setUp), setUp.matchOptions(), deal));
}

void MainWindow::playLesson() {
    const GameUi& game = uiOf(m_home->setUp().game());
    m_settings.noteLessonOffered(game.kind);
    QList<std::optional<Level>> chairs(game.lesson.seatCount, Level::Easy);
    chairs.first().reset();
    play(GameHost::rehearse(game.lesson.transcript(game.kind), playersFor(chairs, m_home->setUp())),
         Director::Occasion::Lesson);
}

void MainWindow::playOn(const Record& record) {
    leaveGameThen([this, record] {
        play(std::make_unique<GameHost>(load(record), playersOf(record, m_settings.people().all())));
    });
}

void MainWindow::showHome() {
    m_settings.reloadPeople();
    m_home->refreshPeople();
    showScreen(m_home);
    m_home->setCanContinue(!std::ranges::all_of(m_files.unfinished(), &UnfinishedGame::isInUse));
}

void MainWindow::showBook() {
    const Players players = playersAt(m_home->setUp());
    const QString person =
        players.people().empty() ? QString() : players[players.people().front()].personId();
    m_book = new BookScreen(m_files.keeper().folder(), m_settings.people(), person, m_screens);
    m_screens->addWidget(m_book);
    connect(m_book, &BookScreen::loaded, this, [this](const QList<FileTrouble>& troubles) {
        m_files.tellOfGames(troubles, GameFiles::Telling::Everything);
    });
    connect(m_book, &BookScreen::replayWanted, this, &MainWindow::openFile);
    showScreen(m_book);
}

void MainWindow::showReplay(const Record& finished) {
    if (Director* playing = m_play->director()) {
        playing->hideHand();
    }
    if (place() != MainBar::Page::Replay) {
        m_behindReplay = m_screens->currentWidget();
    }
    retire(m_replay);
    m_replay = new ReplayScreen(finished, playersOf(finished, m_settings.people().all()), m_screens);
    m_replay->setPreferences(m_settings.preferences());
    m_screens->addWidget(m_replay);
    connectTable(m_replay);
    connect(m_replay, &ReplayScreen::playOnWanted, this,
            [this, finished](std::size_t moveCount) { playOn(playOnFrom(finished, moveCount).record); });
    showScreen(m_replay);
    m_dialogs.close();
}

void MainWindow::closeReplay() {
    showScreen(m_behindReplay);
    m_dialogs.close();
}

void MainWindow::showScreen(QWidget* screen) {
    m_screens->setCurrentWidget(screen);
    if (screen != m_replay) {
        retire(m_replay);
    }
    if (screen == m_home || screen == m_play) {
        retire(m_book);
    }
    switch (place()) {
    case MainBar::Page::Home:
        m_bar->setTitle([] { return Tr::tr("Pick a game, then tap a chair to choose who sits there."); });
        break;
    case MainBar::Page::Book: m_bar->setTitle([] { return Tr::tr("Record book"); }); break;
    case MainBar::Page::Lesson:
        m_bar->setTitle([words = &director()->game().wording] {
            return Tr::tr("A first game of %1").arg(words->title());
        });
        break;
    case MainBar::Page::Table:
        m_bar->setTitle([kind = &director()->host().kind(), match = director()->host().match()] {
            return titleOf(*kind, match);
        });
        break;
    case MainBar::Page::Replay:
        m_bar->setTitle([record = m_replay->projector().replay().record()] { return replayTitleOf(record); });
        break;
    }
    showTools();
    focusFront();
    holdTables();
}

/// Gives the keys to the newest dialog that is open, or else to the screen. They stay where they are inside
/// it.
void MainWindow::focusFront() {
    QWidget* screen = m_screens->currentWidget();
    auto* front = qobject_cast<Canvas*>(screen);
    if (front == nullptr) {
        front = screen == m_play ? &m_play->view() : &m_replay->controls();
    }
    for (Dialog* dialog :
         screen->findChildren<Dialog*>() + m_screens->findChildren<Dialog*>(Qt::FindDirectChildrenOnly)) {
        if (!dialog->isHidden()) {
            dialog->raise();
            front = dialog;
        }
    }
    if (focusWidget() == front || !front->isAncestorOf(focusWidget())) {
        front->takeFocus();
    }
}

/// A table waits while a dialog or another screen covers it.
void MainWindow::holdTables() {
    if (!m_replay.isNull()) {
        m_replay->queue().setPaused(m_dialogs.isOpen());
    }
    m_play->queue().setPaused(m_dialogs.isOpen() || !m_replay.isNull());
}

void MainWindow::leaveGameThen(const std::function<void()>& next) {
    const auto leave = [this, next] {
        m_play->stop();
        m_dialogs.close();
        next();
    };
    if (m_play->isUnsaved()) {
        m_files.keeper().save();
    }
    if (!m_play->isUnsaved()) {
        leave();
        return;
    }
    m_dialogs.open(
        new QuestionDialog([] { return Tr::tr("Leave this game?"); }, {},
                           [] { return Tr::tr("This game isn't finished, and it could not be saved."); },
                           {{"stay", [] { return Tr::tr("Keep playing"); }, "choice-continue"},
                            {"leave", [] { return Tr::tr("Leave the game"); }, "choice-cancel", leave}},
                           m_screens));
}

void MainWindow::applyPreferences() {
    const Preferences& preferences = m_settings.preferences();
    if (preferences.language != currentLanguage()) {
        setLanguage(preferences.language);
    }
    setWindowTitle(Tr::tr("Gavestan"));
    for (TableScreen* screen : m_screens->findChildren<TableScreen*>(Qt::FindDirectChildrenOnly)) {
        screen->setPreferences(preferences);
    }
    m_sounds.setVolume(preferences.muted ? 0 : preferences.volume);
    m_bar->setMuted(preferences.muted);
}

MainBar::Page MainWindow::place() const {
    const QWidget* screen = m_screens->currentWidget();
    if (screen == m_replay) {
        return MainBar::Page::Replay;
    }
    if (screen == m_book) {
        return MainBar::Page::Book;
    }
    if (director() == nullptr) {
        return MainBar::Page::Home;
    }
    return director()->isLesson() ? MainBar::Page::Lesson : MainBar::Page::Table;
}

Director* MainWindow::director() const {
    return m_screens->currentWidget() == m_play ? m_play->director() : nullptr;
}

TableScreen* MainWindow::tableScreen() const {
    return qobject_cast<TableScreen*>(m_screens->currentWidget());
}

} // namespace gavestan
