#include "core/store/record_writer.h"
#include "ui/home/start_dialogs.h"
#include "ui/kit/keys.h"
#include "ui/kit/window_place.h"
#include "ui/learn/rules_dialog.h"
#include "ui/play/main_window.h"
#include "ui/play/undo_dialogs.h"
#include "ui/present/file_wording.h"
#include "ui/present/record_seats.h"
#include "ui/settings/keys_dialog.h"
#include "ui/settings/settings_dialog.h"
#include "ui/setup/players_dialog.h"
#include "ui/shell/message_dialogs.h"

// What the bar's buttons and the window's keys do.
namespace gavestan {

void MainWindow::connectTools() {
    using Tool = MainBar::Tool;
    const auto on = [this](Tool tool, const std::function<void()>& action) {
        connect(m_bar->button(tool), &Button::clicked, this, action);
    };
    const auto atTheTable = [&](Tool tool, const std::function<void()>& action) {
        on(tool, [this, action] {
            m_dialogs.close();
            action();
        });
    };
    on(Tool::Language, [this] { m_settings.set(&Preferences::language, nextLanguage(currentLanguage())); });
    on(Tool::Settings, [this] { showSettings(); });
    on(Tool::Sound, [this] { m_settings.set(&Preferences::muted, !m_settings.preferences().muted); });
    on(Tool::Players, [this] { showPlayers(); });
    on(Tool::Open, [this] { showOpen(); });
    on(Tool::Pause, [this] { showPause(); });
    on(Tool::Save, [this] { saveAs(); });
    on(Tool::Log, [this] { tableScreen()->toggleLog(); });
    on(Tool::Rules, [this] { showRules(); });
    on(Tool::Review, [this] { m_replay->showReview(); });
    atTheTable(Tool::Hint, [this] { director()->askForHint(); });
    atTheTable(Tool::Undo, [this] { askToUndo(*director(), m_dialogs); });
    atTheTable(Tool::Redo, [this] { director()->redo(); });
    atTheTable(Tool::ShowAgain, [this] { m_play->showLastShowdown(); });
    connect(m_bar->homeButton(), &Button::clicked, this, [this] {
        if (m_replay.isNull()) {
            leaveGameThen([this] { showHome(); });
        } else {
            closeReplay();
        }
    });

    m_bar->addShortcut({Qt::Key_F1}, [this] { m_dialogs.open(new KeysDialog(m_screens)); });
    m_bar->addShortcut({Qt::Key_F11}, [this] { setFullScreen(*this, !isFullScreen()); });
    const auto pauseThen = [this](const std::function<void()>& action) {
        return [this, action] {
            if (director() != nullptr && director()->host().toMove()) {
                showPause();
            }
            action();
        };
    };
    m_bar->addShortcut(withControl(QKeySequence::Open, u'O', u'خ'),
                       pauseThen([this] { m_files.askWhatToOpen(); }));
    m_bar->addShortcut(withControl(QKeySequence::Save, u'S', u'س'), pauseThen([this] { saveAs(); }));
}

void MainWindow::showTools() {
    MainBar::Offer offer;
    if (const Director* playing = director()) {
        const GameHost& host = playing->host();
        const bool hasPeople = !host.players().people().empty();
        offer = {hasPeople && !playing->isLesson(), playing->canHint(), hasPeople && host.allowsUndo(),
                 !host.whoCanUndo().empty(),        host.canRedo(),     playing->canShowAgain()};
    }
    m_bar->showTools(place(), offer);
    if (focusWidget() == m_bar) { // its button has just become unusable
        focusFront();
    }
}

void MainWindow::showSettings() {
    auto* dialog = new SettingsDialog(m_settings, m_screens);
    connect(dialog, &SettingsDialog::volumeChosen, this, [this] { m_sounds.play(sound::yourTurn); });
    connect(dialog, &SettingsDialog::keysWanted, this, [this] { m_dialogs.open(new KeysDialog(m_screens)); });
    connect(dialog, &SettingsDialog::aboutWanted, this, &MainWindow::showAbout);
    m_dialogs.open(dialog);
}

void MainWindow::showAbout() {
    m_dialogs.open(new AboutDialog(m_screens));
}

void MainWindow::showPlayers() {
    const Players players = director() != nullptr ? director()->host().players() : playersAt(m_home->setUp());
    if (players.peoplesChairs().empty()) {
        m_dialogs.open(new MessageDialog([] { return Tr::tr("Players"); },
                                         [] { return Tr::tr("Only bots are at this table."); }, m_screens));
        return;
    }
    auto* dialog = new PlayersDialog(players, director() != nullptr, m_screens);
    connect(dialog, &PlayersDialog::changed, this, [this](Seat seat, const Player& player) {
        m_settings.people().rememberTextPreferences(player.id, player.textPreferences);
        m_home->refreshPeople();
        if (Director* playing = director()) {
            playing->setPlayer(seat, player);
        }
    });
    m_dialogs.open(dialog);
}

void MainWindow::showPause() {
    auto* dialog = new PauseDialog(m_screens);
    connect(dialog, &PauseDialog::saveWanted, this, &MainWindow::saveAs);
    connect(dialog, &PauseDialog::openWanted, &m_files, &GameFiles::askWhatToOpen);
    m_dialogs.open(dialog);
}

void MainWindow::showRules() {
    if (const Director* playing = director()) {
        m_dialogs.open(new RulesDialog(playing->game(), playing->host().options(),
                                       playing->host().players().seatCount(), m_screens));
    } else {
        const SetUp& setUp = m_home->setUp();
        m_dialogs.open(new RulesDialog(uiOf(setUp.game()), setUp.options(), setUp.seatCount(), m_screens));
    }
}

void MainWindow::offerLesson() {
    const GameUi& game = uiOf(m_home->setUp().game());
    m_settings.noteLessonOffered(game.kind);
    m_dialogs.open(new QuestionDialog(
        [&game] { return Tr::tr("New to %1?").arg(game.wording.title()); }, "choice-learn",
        [] { return Tr::tr("A short first game shows you how to play. It takes about three minutes."); },
        {{"take-lesson", [] { return Tr::tr("Show me how"); }, "choice-learn", [this] { playLesson(); }},
         {"skip-lesson", [] { return Tr::tr("Just play"); }, "choice-continue",
          [this] { playAsSetUp(std::nullopt); }}},
        m_screens));
}

void MainWindow::showOpen() {
    const UnfinishedGames found = findUnfinishedGames(m_files.keeper().folder());
    auto* dialog = new OpenDialog(found.games, m_settings.people().all(), m_screens);
    connect(dialog, &OpenDialog::gameChosen, this, &MainWindow::askAboutUnfinished);
    connect(dialog, &OpenDialog::fileWanted, &m_files, &GameFiles::askWhatToOpen);
    connect(dialog, &OpenDialog::dealWanted, this, [this] {
        m_dialogs.open(new DealDialog(
            m_home->setUp(), [this](DealNumber deal) { emit m_home->playWanted(deal); }, m_screens));
    });
    m_dialogs.open(dialog);
    m_files.tellOfGames(found.troubles, GameFiles::Telling::Everything);
}

void MainWindow::askAboutUnfinished(const UnfinishedGame& game, const Phrase& description) {
    if (game.isInUse) {
        m_dialogs.tell([] { return Tr::tr("Saved games"); },
                       [description] {
                           return description() + u'\n' + describe(FileProblem{FileProblem::Cause::InUse});
                       });
        return;
    }
    const auto discard = [this, game] {
        if (m_files.throwAway(game)) {
            m_play->streaks().end(playersOf(game.record, m_settings.people().all()), game.whoPlayed);
        }
        showHome();
    };
    const auto message = [description, endsStreak = !game.isOver && !game.whoPlayed.empty()] {
        return description() +
               (endsStreak ? u'\n' + Tr::tr("Throwing it away ends a run of wins.") : QString());
    };
    m_dialogs.open(
        new QuestionDialog([] { return Tr::tr("Go on with this game?"); }, {}, message,
                           {{"go-on", [] { return Tr::tr("Continue"); }, "choice-resume",
                             [this, path = game.path] { continueFrom(path); }},
                            {"discard", [] { return Tr::tr("Throw it away"); }, "choice-remove", discard},
                            {"cancel", [] { return Tr::tr("Cancel"); }, "choice-cancel"}},
                           m_screens));
}

/// An autosave that is over goes to the table too, for its results and the rest of its match.
void MainWindow::continueFrom(const QString& path) {
    if (const auto game = m_files.read(path)) {
        playOn(game->record);
    }
}

void MainWindow::saveAs() {
    if (!m_replay.isNull()) {
        const Record& record = m_replay->projector().replay().record();
        m_files.askWhereToSave(*record.transcript.kind,
                               [record](const QString& path) { writeRecord(record, path); });
    } else if (director() != nullptr) {
        m_files.askWhereToSave(director()->host().kind(), [this](const QString& path) {
            GameKeeper::saveCopy(m_play->director()->host(), path);
        });
    }
}

} // namespace gavestan
