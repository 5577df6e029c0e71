#include "core/store/record_writer.h"
#include "ui/kit/keys.h"
#include "ui/kit/window_place.h"
#include "ui/model/casting.h"
#include "ui/presenter/file_wording.h"
#include "ui/screens/keys_sheet.h"
#include "ui/screens/learn/rules_sheet.h"
#include "ui/screens/main_window.h"
#include "ui/screens/message_sheets.h"
#include "ui/screens/players_sheet.h"
#include "ui/screens/settings_sheet.h"
#include "ui/screens/start_sheets.h"
#include "ui/screens/undo_sheets.h"

// What the bar's buttons and the window's keys do.
namespace gavestan {

void MainWindow::connectTools() {
    using Tool = MainBar::Tool;
    const auto on = [this](Tool tool, const std::function<void()>& action) {
        connect(m_bar->button(tool), &Button::clicked, this, action);
    };
    const auto atTheTable = [&](Tool tool, const std::function<void()>& action) {
        on(tool, [this, action] {
            m_sheets.close();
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
    atTheTable(Tool::Undo, [this] { askToUndo(*director(), m_sheets); });
    atTheTable(Tool::Redo, [this] { director()->redo(); });
    atTheTable(Tool::ShowAgain, [this] { m_play->showLastShowdown(); });
    connect(m_bar->homeButton(), &Button::clicked, this, [this] {
        if (m_replay.isNull()) {
            leaveGameThen([this] { showHome(); });
        } else {
            closeReplay();
        }
    });

    m_bar->addShortcut({Qt::Key_F1}, [this] { m_sheets.open(new KeysSheet(m_screens)); });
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
        const bool hasPeople = !host.cast().people().empty();
        offer = {hasPeople && !playing->isLesson(), playing->canHint(), hasPeople && host.allowsUndo(),
                 !host.whoCanUndo().empty(),        host.canRedo(),     playing->canShowAgain()};
    }
    m_bar->showTools(place(), offer);
    if (focusWidget() == m_bar) { // its button has just become unusable
        focusFront();
    }
}

void MainWindow::showSettings() {
    auto* sheet = new SettingsSheet(m_settings, m_screens);
    connect(sheet, &SettingsSheet::volumeChosen, this, [this] { m_sounds.play(Sound::YourTurn); });
    connect(sheet, &SettingsSheet::keysWanted, this, [this] { m_sheets.open(new KeysSheet(m_screens)); });
    connect(sheet, &SettingsSheet::aboutWanted, this, &MainWindow::showAbout);
    m_sheets.open(sheet);
}

void MainWindow::showAbout() {
    m_sheets.open(new AboutSheet(m_screens));
}

void MainWindow::showPlayers() {
    const Cast cast = director() != nullptr ? director()->host().cast() : m_home->setUp().cast();
    if (cast.peoplesChairs().empty()) {
        m_sheets.open(new MessageSheet([] { return Tr::tr("Players"); },
                                       [] { return Tr::tr("Only bots are at this table."); }, m_screens));
        return;
    }
    auto* sheet = new PlayersSheet(cast, director() != nullptr, m_screens);
    connect(sheet, &PlayersSheet::changed, this, [this](Seat seat, const Player& player) {
        m_settings.people().rememberReading(player);
        m_home->refreshPeople();
        if (Director* playing = director()) {
            playing->setPlayer(seat, player);
        }
    });
    m_sheets.open(sheet);
}

void MainWindow::showPause() {
    auto* sheet = new PauseSheet(m_screens);
    connect(sheet, &PauseSheet::saveWanted, this, &MainWindow::saveAs);
    connect(sheet, &PauseSheet::openWanted, &m_files, &GameFiles::askWhatToOpen);
    m_sheets.open(sheet);
}

void MainWindow::showRules() {
    if (const Director* playing = director()) {
        m_sheets.open(new RulesSheet(playing->game(), playing->host().options(),
                                     playing->host().cast().seatCount(), m_screens));
    } else {
        const SetUp& setUp = m_home->setUp();
        m_sheets.open(new RulesSheet(uiOf(setUp.game()), setUp.options(), setUp.seatCount(), m_screens));
    }
}

void MainWindow::offerLesson() {
    const GameUi& game = uiOf(m_home->setUp().game());
    m_settings.noteLessonOffered(game.kind);
    m_sheets.open(new QuestionSheet(
        [&game] { return Tr::tr("New to %1?").arg(game.wording.title()); }, "choice-learn",
        [] { return Tr::tr("A short first game shows you how to play. It takes about three minutes."); },
        {{"take-lesson", [] { return Tr::tr("Show me how"); }, "choice-learn", [this] { playLesson(); }},
         {"skip-lesson", [] { return Tr::tr("Just play"); }, "choice-continue",
          [this] { playAsSetUp(std::nullopt); }}},
        m_screens));
}

void MainWindow::showOpen() {
    const UnfinishedGames found = findUnfinishedGames(m_files.keeper().folder());
    auto* sheet = new OpenSheet(found.games, m_settings.people().people(), m_screens);
    connect(sheet, &OpenSheet::gameChosen, this, &MainWindow::askAboutUnfinished);
    connect(sheet, &OpenSheet::fileWanted, &m_files, &GameFiles::askWhatToOpen);
    connect(sheet, &OpenSheet::dealWanted, this, [this] {
        m_sheets.open(new DealSheet(
            m_home->setUp(), [this](DealNumber deal) { emit m_home->playWanted(deal); }, m_screens));
    });
    m_sheets.open(sheet);
    m_files.tellOfGames(found.troubles, GameFiles::Telling::Everything);
}

void MainWindow::askAboutUnfinished(const UnfinishedGame& game, const Phrase& description) {
    if (game.isInUse) {
        m_sheets.tell([] { return Tr::tr("Saved games"); },
                      [description] {
                          return description() + u'\n' + describe(FileProblem{FileProblem::Cause::InUse});
                      });
        return;
    }
    const auto discard = [this, game] {
        if (m_files.throwAway(game)) {
            m_play->streaks().end(castOf(game.record, m_settings.people().people()), game.players);
        }
        showHome();
    };
    const auto message = [description, endsStreak = !game.isOver && !game.players.empty()] {
        return description() +
               (endsStreak ? u'\n' + Tr::tr("Throwing it away ends a run of wins.") : QString());
    };
    m_sheets.open(
        new QuestionSheet([] { return Tr::tr("Go on with this game?"); }, {}, message,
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
