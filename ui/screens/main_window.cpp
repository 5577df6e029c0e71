#include "ui/screens/main_window.h"

#include "ui/kit/keys.h"
#include "ui/kit/theme.h"
#include "ui/kit/window_place.h"
#include "ui/model/casting.h"
#include "ui/presenter/record_wording.h"
#include "ui/screens/keys_sheet.h"
#include "ui/screens/message_sheets.h"
#include "ui/screens/players_sheet.h"
#include "ui/screens/settings_sheet.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QShortcut>

namespace gavestan {

MainWindow::MainWindow(Settings& settings)
    : m_settings(settings),
      m_bar(new TopBar(this)),
      m_screens(new QStackedWidget(this)),
      m_home(new HomeScreen(settings, m_screens)),
      m_play(new PlayScreen(m_screens)) {
    m_screens->addWidget(m_home);
    m_screens->addWidget(m_play);
    addBarButtons();
    addShortcuts();

    connect(&settings, &Settings::preferencesChanged, this, &MainWindow::applyPreferences);
    connect(m_home, &HomeScreen::playWanted, this, [this] {
        const SetUp& setUp = m_home->setUp();
        play(GameHost::deal(setUp.game(), setUp.options(), setUp.cast()));
    });
    connect(m_play, &PlayScreen::homeWanted, m_bar->homeButton(), &Button::click);
    connect(m_play, &PlayScreen::botsStrengthened, m_home, &HomeScreen::rememberLevels);
    connect(m_play, &PlayScreen::offerChanged, this, &MainWindow::showBarButtons);
    connect(m_play, &PlayScreen::sounded, &m_sounds, &SoundPlayer::play);
    connect(m_play, &PlayScreen::sheetWanted, this,
            [this](const std::function<Sheet*(QWidget*)>& make) { openSheet(make(m_screens)); });

    setMinimumSize(960, 540);
    restoreOnScreen(*this, settings.windowGeometry());
    applyPreferences();
    showScreen(m_home);
    if (settings.trouble()) {
        showSheet(new MessageSheet([] { return Tr::tr("Settings"); }, settings.trouble(), m_screens));
    }
}

void MainWindow::play(std::unique_ptr<GameHost> host) {
    m_screens->setCurrentWidget(m_play); // first, so that the cards are dealt onto a table of the right size
    m_play->start(std::move(host));
    showScreen(m_play);
}

void MainWindow::openFile(const QString& path) {
    try {
        LoadedGame game = readRecord(path);
        const Cast cast = castOf(game.record.seats, m_settings.people());
        play(GameHost::resume(std::move(game), cast));
    } catch (const RecordError& error) {
        const auto message = [name = plainName(QFileInfo(path).fileName()), problem = error.problem()] {
            return isolated(name) + u'\n' + describe(problem);
        };
        showSheet(new MessageSheet([] { return Tr::tr("This game cannot be opened"); }, message, m_screens));
    }
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    const int bar =
        qRound(barHeight * std::min(width() / designSize.width(), height() / designSize.height()));
    m_bar->setGeometry(0, 0, width(), bar);
    m_screens->setGeometry(0, bar, width(), height() - bar);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_settings.setWindowGeometry(saveGeometry());
    if (m_play->isInProgress()) {
        event->ignore();
        leaveGameThen([this] { close(); });
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (isArrowKey(*event)) {
        focusToward(*this, *event);
    } else if (digitOf(*event) && m_play->director() != nullptr && m_sheet.isNull()) {
        QCoreApplication::sendEvent(m_play, event); // the focus is in the bar
    } else if (event->key() == Qt::Key_Escape && !event->isAutoRepeat() && m_play->director() != nullptr &&
               !m_play->backOut()) {
        showSheet(new PauseSheet(m_screens));
    }
}

void MainWindow::addBarButtons() {
    const auto add = [&](const QString& name, const Phrase& label, const std::function<void()>& action) {
        Button* button = m_bar->addButton(name, label, "icon-" + name);
        connect(button, &Button::clicked, this, action);
        return button;
    };
    add(
        "language", [] { return nativeName(nextLanguage(currentLanguage())); },
        [this] { m_settings.set(&Preferences::language, nextLanguage(currentLanguage())); });
    add("settings", [] { return Tr::tr("Settings"); }, [this] { showSettings(); });
    add("players", [] { return Tr::tr("Players"); }, [this] { showPlayers(); });
    m_sound = add(
        "sound", [] { return Tr::tr("Sound"); },
        [this] { m_settings.set(&Preferences::muted, !m_settings.preferences().muted); });
    m_gameButtons = {
        add(
            "log", [] { return Tr::tr("Log"); }, [this] { m_play->toggleLog(); }),
        add(
            "pause", [] { return Tr::tr("Pause"); }, [this] { showSheet(new PauseSheet(m_screens)); }),
        m_bar->homeButton()};
    m_showAgain = add(
        "again", [] { return Tr::tr("Last showdown"); },
        [this] {
            showSheet(nullptr);
            m_play->showLastShowdown();
        });
    m_showAgain->setObjectName("show-again");
    connect(m_bar->homeButton(), &Button::clicked, this,
            [this] { leaveGameThen([this] { showScreen(m_home); }); });
}

/// `KeysSheet` lists them.
void MainWindow::addShortcuts() {
    const auto add = [this](Qt::Key key, const std::function<void()>& action) {
        const auto press = [this, action] {
            setAttribute(Qt::WA_KeyboardFocusChange);
            action();
        };
        (new QShortcut(key, this, press))->setAutoRepeat(false);
    };
    add(Qt::Key_F1, [this] { showSheet(new KeysSheet(m_screens)); });
    add(Qt::Key_F11, [this] { setFullScreen(*this, !isFullScreen()); });
    for (const auto& [key, name] : {std::pair(Qt::Key_F2, "language"), std::pair(Qt::Key_F3, "players"),
                                    std::pair(Qt::Key_F4, "log"), std::pair(Qt::Key_F5, "show-again")}) {
        add(key, [button = m_bar->findChild<Button*>(name)] {
            if (button->isVisible()) {
                button->click();
            }
        });
    }
}

void MainWindow::showSettings() {
    auto* sheet = new SettingsSheet(m_settings, m_screens);
    connect(sheet, &SettingsSheet::volumeChosen, this, [this] { m_sounds.play(Sound::YourTurn); });
    connect(sheet, &SettingsSheet::keysWanted, this, [this] { showSheet(new KeysSheet(m_screens)); });
    showSheet(sheet);
}

void MainWindow::showPlayers() {
    const Director* director = m_play->director();
    const Cast cast = director != nullptr ? director->host().cast() : m_home->setUp().cast();
    if (cast.peoplesChairs().empty()) {
        showSheet(new MessageSheet([] { return Tr::tr("Players"); },
                                   [] { return Tr::tr("Only bots are at this table."); }, m_screens));
        return;
    }
    auto* sheet = new PlayersSheet(cast, director != nullptr, m_screens);
    connect(sheet, &PlayersSheet::changed, this, [this](Seat seat, const Player& player) {
        m_settings.people().rememberReading(player);
        m_home->refreshPeople();
        if (Director* playing = m_play->director()) {
            playing->setPlayer(seat, player);
        }
    });
    showSheet(sheet);
}

void MainWindow::applyPreferences() {
    const Preferences& preferences = m_settings.preferences();
    if (preferences.language != currentLanguage()) {
        speak(preferences.language);
    }
    setWindowTitle(Tr::tr("Gavestan"));
    m_play->setPreferences(preferences);
    m_sounds.setVolume(preferences.muted ? 0 : preferences.volume);
    m_sound->setPicture(preferences.muted ? "icon-muted" : "icon-sound");
}

void MainWindow::showScreen(QWidget* screen) {
    m_screens->setCurrentWidget(screen);
    if (const Director* director = m_play->director()) {
        m_bar->setTitle([wording = &director->game().wording] { return wording->title(); });
    } else {
        m_bar->setTitle([] { return Tr::tr("Pick a game, then tap a chair to choose who sits there."); });
    }
    showBarButtons();
    focusFront();
}

/// Gives the keys to the newest sheet that is open, or else to the screen. They stay where they are inside
/// it.
void MainWindow::focusFront() {
    Stage* front = m_screens->currentWidget() == m_home ? static_cast<Stage*>(m_home) : &m_play->view();
    for (Sheet* sheet :
         front->findChildren<Sheet*>() + m_screens->findChildren<Sheet*>(Qt::FindDirectChildrenOnly)) {
        if (!sheet->isHidden()) {
            sheet->raise();
            front = sheet;
        }
    }
    if (focusWidget() == front || !front->isAncestorOf(focusWidget())) {
        front->takeFocus();
    }
}

void MainWindow::showBarButtons() {
    const Director* director = m_play->director();
    for (Button* button : std::as_const(m_gameButtons)) {
        button->setVisible(director != nullptr);
    }
    m_showAgain->setVisible(director != nullptr && director->canShowAgain());
    m_bar->arrange();
}

void MainWindow::showSheet(Sheet* sheet) {
    if (Director* director = m_play->director()) {
        director->hideHand();
    }
    openSheet(sheet);
}

void MainWindow::openSheet(Sheet* sheet) {
    if (Sheet* previous = std::exchange(m_sheet, sheet)) {
        previous->disconnect(this);
        previous->dismiss();
    }
    const auto resume = [this] {
        focusFront();
        m_play->queue().setPaused(false);
    };
    if (sheet == nullptr) {
        resume();
        return;
    }
    connect(sheet, &Sheet::dismissed, this, resume);
    m_play->queue().setPaused(true);
    sheet->open();
}

void MainWindow::leaveGameThen(const std::function<void()>& next) {
    const auto leave = [this, next] {
        m_play->stop();
        showSheet(nullptr);
        next();
    };
    if (m_play->isInProgress()) {
        showSheet(new LeaveSheet(leave, m_screens));
    } else {
        leave();
    }
}

} // namespace gavestan
