#include "ui/present/game_wording.h"
#include "ui/room/seat_situation.h"
#include "ui/words/side_wording.h"

namespace gavestan {
namespace {

struct PromptLine {
    QString text;
    QString art{};
};

PromptLine promptWhileWatching(const SeatSituation& now) {
    const auto about = [&](const QString& text, std::optional<Seat> seat) {
        return PromptLine{text, seat ? portraitArt(now.players[*seat].portrait) : QString()};
    };
    if (now.showsResults) {
        const Seats won = winners(now.view.standings);
        if (won == Seats{now.seat}) {
            return about(now.match && now.match->isOver() ? Tr::tr("You win the match!")
                                                          : Tr::tr("You win the game!"),
                         now.seat);
        }
        return about(headlineOf(now.view, now.match, now.players),
                     won.empty() ? std::nullopt : std::optional(won.front()));
    }
    if (now.task != Task::Watch || without(now.awaited, {now.seat}).empty()) {
        return about(textOf(now.table.lineToWord()), now.table.subject());
    }
    const Seat asked = now.awaited.front();
    const QString words = now.marks[asked].presence == Presence::Away ? Tr::tr("Waiting for %1's phone…")
                                                                      : Tr::tr("%1 is choosing…");
    return about(words.arg(playerName(now.players[asked])), asked);
}

PromptLine promptOf(const SeatSituation& now) {
    if (now.undoAsker) {
        return {now.undoAsker == now.seat ? Tr::tr("You have asked to take back a move.")
                                          : undoRequestInWords(now.players[*now.undoAsker]),
                "choice-undo"};
    }
    if (now.task == Task::AwaitJoining && !now.showsResults) {
        return {Tr::tr("You are in. Waiting for the others to join…"), "choice-phone"};
    }
    if (now.task == Task::Paused && !now.showsResults) {
        return {Tr::tr("The game is paused at the computer."), "choice-pause"};
    }
    if (now.guidance) {
        return {now.guidance->words(), now.guidance->art};
    }
    if (now.task == Task::Forced) {
        return {now.game.wording.forcedMove(now.view, now.players),
                portraitArt(now.players[now.seat].portrait)};
    }
    if (now.task != Task::Choose) {
        return promptWhileWatching(now);
    }
    return {now.game.wording.phonePrompt(now.view, now.players), portraitArt(now.players[now.seat].portrait)};
}

QString newsOf(const SeatSituation& now, const QString& prompt) {
    if (now.task == Task::AwaitOthers) {
        return now.awaited.empty() ? QString() : waitingInWords(now.players, now.awaited);
    }
    if (now.task == Task::Vote) {
        return Tr::tr("Do you agree?");
    }
    if (now.wasUndoRefused) {
        return undoRefusalInWords();
    }
    if (!now.ready.empty() && !now.ready.contains(now.seat)) {
        return (now.task == Task::PlayAgain ? Tr::tr("Ready to play again: %1")
                                            : Tr::tr("Ready to go on: %1"))
            .arg(playerNames(now.players, now.ready));
    }
    if (now.players[now.seat].bot) {
        return Tr::tr("A bot is playing for you.");
    }
    if (now.certainWinner) {
        return now.players.sides().partyOf(*now.certainWinner).contains(now.seat)
                   ? Tr::tr("Nobody can catch you now.")
                   : certainWinnerInWords(now.players, *now.certainWinner);
    }
    if (now.isOpening && !now.table.isOnStage()) {
        return now.game.wording.goal(now.view, now.seat);
    }
    const QString latest = textOf(now.table.lineToWord());
    return now.showsResults || latest == prompt ? QString() : latest;
}

} // namespace

void addWords(SeatOffer& offer, const SeatSituation& situation) {
    const PromptLine prompt = promptOf(situation);
    offer.prompt = prompt.text;
    offer.promptArt = prompt.art;
    offer.news = newsOf(situation, prompt.text);
}

} // namespace gavestan
