#include "ui/results/free_play_ui.h"

#include "core/session/free_play.h"
#include "ui/play/play_screen.h"
#include "ui/present/game_wording.h"
#include "ui/present/record_seats.h"
#include "ui/results/results_dialog.h"

namespace gavestan {

std::shared_ptr<const GameMode> FreePlayUi::mode() const {
    return std::make_shared<FreePlay>();
}

Phrase FreePlayUi::title(const GameSession& session) const {
    return [kind = &session.kind(), match = session.match()] { return titleOf(*kind, match); };
}

void FreePlayUi::noteResult(const GameSession& session) {
    m_streaks.count(session.players(), session.view(Viewpoint::spectator())->standings,
                    session.wasHelpedBy(Help::Seen) || session.wasHelpedBy(Help::Replay));
}

void FreePlayUi::showEnding(PlayScreen& screen) {
    GameSession* session = screen.session();
    const LoadedGame game = session->finishedGame();
    const Record& record = game.record;
    const Shell& shell = screen.shell();
    screen.table().seats().setMatchWins(matchAfter(game).value_or(Match()).wins);
    const auto* dialog = shell.dialogs.openOn<ResultsDialog>(
        screen, game, session->players(), m_streaks.whoNeedsStrongerBots(session->players()));
    connect(dialog, &ResultsDialog::playAgainWanted, this, [this, &screen] { playAgain(screen); });
    connect(dialog, &ResultsDialog::strongerBotsWanted, this, [this, &screen] { playStrongerBots(screen); });
    connect(dialog, &ResultsDialog::sameDealWanted, session, [session, record] {
        session->start(sameDealAgain(record, seatsOf(session->players())), session->players());
    });
    connect(dialog, &ResultsDialog::replayWanted, this, [this, record] { emit replayWanted(record); });
    connect(dialog, &ResultsDialog::reviewWanted, this, [this, record] { emit reviewWanted(record); });
    connect(dialog, &ResultsDialog::saveWanted, shell.actions[Command::SaveAs], &QAction::trigger);
    connect(dialog, &ResultsDialog::homeWanted, shell.actions[Command::Home], &QAction::trigger);
}

void FreePlayUi::playAgain(PlayScreen& screen) {
    screen.session()->startNext(seatsOf(screen.session()->players()));
}

void FreePlayUi::playStrongerBots(PlayScreen& screen) {
    const Players players = screen.session()->players().withStrongerBots();
    m_streaks.startAfresh();
    emit botsStrengthened(players);
    screen.session()->start(nextGame(screen.session()->finishedGame(), seatsOf(players)), players);
}

} // namespace gavestan
