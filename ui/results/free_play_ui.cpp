#include "ui/results/free_play_ui.h"

#include "core/session/free_play.h"
#include "core/session/keeping_close.h"
#include "core/store/new_games.h"
#include "ui/play/play_screen.h"
#include "ui/present/file_wording.h"
#include "ui/present/game_wording.h"
#include "ui/present/record_seats.h"
#include "ui/results/more_dialog.h"
#include "ui/results/podium_picture.h"
#include "ui/results/results_dialog.h"
#include "ui/setup/introduction.h"

namespace gavestan {

std::shared_ptr<const GameMode> FreePlayUi::mode() const {
    return std::make_shared<FreePlay>();
}

Phrase FreePlayUi::title(const GameSession& session) const {
    return [kind = &session.kind(), match = session.match()] { return titleOf(*kind, match); };
}

LoadedGame FreePlayUi::freshGame(const GameSession& session) const {
    return newGame(session.kind(), session.options(), lineupOf(session.players()),
                   {session.match() ? session.match()->winsNeeded : 1, session.allowsUndo()}, std::nullopt);
}

void FreePlayUi::noteResult(const GameSession& session) {
    const Standings standings = session.view(Viewpoint::spectator())->standings;
    const bool wasSeen = session.wasHelpedBy(Help::Seen) || session.wasHelpedBy(Help::Replay);
    m_streaks.count(session.players(), standings, wasSeen);
    if (!wasSeen && !session.wasHelpedBy(Help::Takeover)) {
        noteForms(m_people, session.players(), session.kind(), standings);
    }
}

void FreePlayUi::showEnding(PlayScreen& screen) {
    const GameSession* session = screen.session();
    const LoadedGame game = session->finishedGame();
    const Shell& shell = screen.shell();
    screen.table().seats().setMatchWins(matchAfter(game).value_or(Match()).wins);
    const auto* dialog = shell.dialogs.openOn<ResultsDialog>(
        screen, game, session->players(),
        ResultsDialog::Extras{
            m_streaks.suggestionFor(session->players()),
            screen.table().banter().onThePodium(game.played.standings(), session->players()),
            m_progress.badgesToShow(session->gameId(), session->players()), screen.view().carpet()});
    connect(dialog, &ResultsDialog::playAgainWanted, this, [this, &screen] { playAgain(screen); });
    connect(dialog, &ResultsDialog::rebalancingWanted, this,
            [this, &screen](const Rebalancing& change) { rebalance(screen, change); });
    connect(dialog, &ResultsDialog::homeWanted, shell.actions[Command::Home], &QAction::trigger);
    connect(dialog, &ResultsDialog::moreWanted, this, [this, &screen] { showMore(screen); });
    connect(dialog, &ResultsDialog::nameWanted, this,
            [this, &screen](Seat guest) { nameGuest(screen, guest); });
}

void FreePlayUi::showMore(PlayScreen& screen) {
    GameSession* session = screen.session();
    const LoadedGame game = session->finishedGame();
    const Record& record = game.record;
    const Shell& shell = screen.shell();
    const auto* dialog =
        shell.dialogs.open<MoreDialog>(record, !matchGoesOn(record.match, game.played.standings()));
    connect(dialog, &MoreDialog::sameDealWanted, session, [session, record] {
        session->start(sameDealAgain(record, seatsOf(session->players())), session->players());
    });
    connect(dialog, &MoreDialog::replayWanted, this, [this, record] { emit replayWanted(record); });
    connect(dialog, &MoreDialog::reviewWanted, this, [this, record] { emit reviewWanted(record); });
    connect(dialog, &MoreDialog::pictureWanted, this, [&screen] {
        const GameSession& finished = *screen.session();
        const QByteArray picture =
            podiumPicture(finished.finishedGame(), finished.players(), screen.view().carpet());
        screen.shell().files.askWhereToExport({.title = Tr::tr("Save a picture"),
                                               .name = todaysFileName(finished.kind()),
                                               .type = {Tr::tr("Pictures"), ".png"},
                                               .content = picture});
    });
    connect(dialog, &MoreDialog::saveWanted, shell.actions[Command::SaveAs], &QAction::trigger);
    connect(dialog, &MoreDialog::tableWanted, this,
            [&screen] { screen.shell().dialogs.closeDialogOn(screen); });
}

void FreePlayUi::nameGuest(PlayScreen& screen, Seat seat) {
    const Players& players = screen.session()->players();
    const Player guest = players[seat];
    const auto seatAs = [&screen, seat, guest](const Person& person) {
        Player named = Player::of(person);
        named.bot = guest.bot;
        named.clovers = guest.clovers;
        screen.session()->setPlayer(seat, named);
    };
    const Person unknown{.id = guest.id, .name = {}, .guestNumber = guest.guestNumber};
    askWhoTheyAre(screen.shell(), {m_people.withId(guest.id).value_or(unknown), players, seatAs});
}

void FreePlayUi::playAgain(PlayScreen& screen) {
    playNext(screen, screen.session()->players());
}

void FreePlayUi::rebalance(PlayScreen& screen, const Rebalancing& change) {
    const Players players = change.appliedTo(screen.session()->players());
    m_streaks.startAfresh();
    if (change.kind == Rebalancing::Kind::StrongerBots) {
        emit botsStrengthened(players);
    } else {
        m_people.edit(players[change.seat].id,
                      [&](Person& person) { person.clovers = players[change.seat].clovers; });
    }
    playNext(screen, players);
}

void FreePlayUi::playNext(PlayScreen& screen, const Players& players) {
    const Players matched = matchedToPeople(players, m_people, screen.session()->kind());
    screen.session()->startNext(lineupOf(matched), matched);
}

} // namespace gavestan
