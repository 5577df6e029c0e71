#include "ui/phone/phone_picture.h"

#include "ui/kit/carpet_screen.h"
#include "ui/phone/hand_picture.h"
#include "ui/phone/picture_parts.h"
#include "ui/phone/seats_picture.h"
#include "ui/phone/server/page_frame.h"
#include "ui/present/game_wording.h"

namespace gavestan {
namespace {

/// The line on the ribbon, and the picture beside it.
struct PhonePrompt {
    QString text;
    QString art{};
};

PhonePrompt promptWhileWatching(const PhoneScene& scene) {
    const auto about = [&](const QString& text, std::optional<Seat> seat) {
        return PhonePrompt{text, seat ? portraitArt(scene.players[*seat].portrait) : QString()};
    };
    if (scene.showsResults) {
        const std::optional<Match> match =
            scene.match ? std::optional(scene.match->after(scene.view.standings)) : std::nullopt;
        const std::optional<Seat> winner = soleWinner(scene.view.standings);
        const QString ownWin =
            match && match->winner() ? Tr::tr("You win the match!") : Tr::tr("You win the game!");
        return about(winner == scene.seat ? ownWin : headlineOf(scene.view, match, scene.players), winner);
    }
    if (scene.task != PhoneTask::Watch || without(scene.awaited, {scene.seat}).empty()) {
        return about(textOf(scene.table.lineToWord()), scene.table.subject());
    }
    const Seat asked = scene.awaited.front();
    return about((scene.marks[asked].presence == Presence::Away ? Tr::tr("Waiting for %1's phone…")
                                                                : Tr::tr("%1 is choosing…"))
                     .arg(playerName(scene.players[asked])),
                 asked);
}

PhonePrompt promptOf(const PhoneScene& scene) {
    if (scene.undoAsker) {
        return {scene.undoAsker == scene.seat ? Tr::tr("You have asked to take back a move.")
                                              : undoRequestInWords(scene.players[*scene.undoAsker]),
                "choice-undo"};
    }
    if (scene.task == PhoneTask::AwaitJoining && !scene.showsResults) {
        return {Tr::tr("You are in. Waiting for the others to join…"), "choice-phone"};
    }
    if (scene.task == PhoneTask::Paused && !scene.showsResults) {
        return {Tr::tr("The game is paused at the computer."), "choice-pause"};
    }
    if (scene.task != PhoneTask::Choose) {
        return promptWhileWatching(scene);
    }
    if (scene.hint) {
        return {scene.game.coaching.reason(*scene.hint, scene.players), "choice-hint"};
    }
    return {scene.game.wording.phonePrompt(scene.view, scene.players),
            portraitArt(scene.players[scene.seat].portrait)};
}

/// The small line under the ribbon, which keeps the latest event in sight while the ribbon says something
/// else.
QString newsOf(const PhoneScene& scene) {
    if (scene.task == PhoneTask::AwaitOthers) {
        return scene.awaited.empty() ? QString() : waitingInWords(scene.players, scene.awaited);
    }
    if (scene.task == PhoneTask::Vote) {
        return Tr::tr("Do you agree?");
    }
    if (scene.players[scene.seat].bot) {
        return Tr::tr("A bot is playing for you.");
    }
    const QString latest = textOf(scene.table.lineToWord());
    return scene.showsResults || latest == promptOf(scene).text ? QString() : latest;
}

QJsonArray buttonsOf(const PhoneScene& scene) {
    using enum PhoneButtonLook;
    const auto tap = [&](Tap::Kind kind) { return Tap{kind, scene.moment}; };
    if (scene.undoAsker == scene.seat) {
        return {buttonJson(Tr::tr("Cancel"), "choice-cancel", Second, tap(Tap::Kind::Refuse))};
    }
    switch (scene.task) {
    case PhoneTask::Choose: return choiceButtonsJson(scene, std::nullopt);
    case PhoneTask::Continue:
        return {buttonJson(Tr::tr("Continue"), "choice-continue", Main, tap(Tap::Kind::Continue))};
    case PhoneTask::PlayAgain:
        return {buttonJson(playAgainInWords(matchGoesOn(scene.match, scene.view.standings)), "choice-again",
                           Main, tap(Tap::Kind::PlayAgain))};
    case PhoneTask::Vote:
        return {buttonJson(Tr::tr("Yes"), "choice-done", Main, tap(Tap::Kind::Agree)),
                buttonJson(Tr::tr("No"), "choice-cancel", Second, tap(Tap::Kind::Refuse))};
    default: break;
    }
    QJsonArray gestures;
    for (const auto gesture : offeredGestures) {
        gestures.append(buttonJson(gestureInWords(gesture), artOf(gesture), Gesture,
                                   {.kind = Tap::Kind::React, .number = static_cast<int>(gesture)}));
    }
    return gestures;
}

/// Between the ribbon and the buttons.
void addMiddle(QJsonObject& table, const PhoneScene& scene) {
    const PhoneZones zones = scene.zonesOf(scene.seat);
    if (scene.showsResults) {
        table.insert("board", resultsJson(scene));
        return;
    }
    if (scene.table.isShowdown()) {
        table.insert("board", showdownJson(scene));
        return;
    }
    table.insert("seats", seatTilesJson(scene));
    if (zones.hand) {
        table.insert("hand", handJson(scene));
    } else {
        QJsonArray cards;
        for (const Zone zone : zones.middle) {
            std::ranges::copy(cardsJson(scene, zone), std::back_inserter(cards));
        }
        table.insert("middle", cards);
    }
    if (scene.preferences.memoryAids && zones.hand) {
        table.insert("gauge", gaugeJson(scene, scene.table.aids()));
    } else if (scene.preferences.memoryAids && !scene.table.aids().unseen.empty()) {
        table.insert("unseen", unseenJson(scene));
    }
}

} // namespace

QJsonObject pictureOf(const PhoneScene& scene) {
    const TextPreferences& reader = scene.players[scene.seat].textPreferences;
    const LanguageScope holders(reader);
    const PhonePrompt prompt = promptOf(scene);
    QJsonObject table{{"moment", scene.moment},
                      {"isCalled", scene.task == PhoneTask::Choose || scene.task == PhoneTask::Vote},
                      {"back", artOf(scene.preferences.cardBack)},
                      {"seatsLabel", Tr::tr("Players")},
                      {"prompt", prompt.text},
                      {"promptArt", prompt.art},
                      {"news", newsOf(scene)},
                      {"buttons", buttonsOf(scene)}};
    table.insert("isAsking", scene.task == PhoneTask::Vote);
    addMiddle(table, scene);
    if (scene.canUndo) {
        table.insert("undo", buttonJson(Tr::tr("Undo"), "choice-undo", PhoneButtonLook::Second,
                                        {Tap::Kind::Undo, scene.moment}));
    }
    if (scene.canAskForHint) {
        table.insert("hint", buttonJson(Tr::tr("Hint"), "choice-hint", PhoneButtonLook::Second,
                                        {Tap::Kind::Hint, scene.moment}));
    }
    QJsonObject picture = pageFrame(reader);
    picture.insert("carpet", artOf(scene.preferences.carpet.value_or(scene.game.presenter.carpet())));
    picture.insert("table", table);
    return picture;
}

} // namespace gavestan
