#include "ui/bandida/game_ui.h"
#include "ui/bandida/pieces.h"

namespace gavestan::bandida {
namespace {

IllustratedRule mostPoints() {
    const CardLook bull = lookOf(Cow::Bull, Posture::Standing);
    return {{lookOf(Cow::Ordinary, Posture::Standing), lookOf(Cow::Golden, Posture::Standing), bull, bull,
             emblem("cup")},
            Tr::tr("Your cows add up to 8 points. Nobody has more, so you win!")};
}

} // namespace

const Lesson& lesson() {
    // The learner ends on 1 + 3 + 2 + 2, and the third seat on 1 + 1 + 3 + 2.
    static const Lesson first{
        .seatCount = 3,
        .deck = "1 2 1 2 1 1 1 1 1 3 3 2",
        .beats =
            {
                {"steal", "steal allow steal allow steal", "choice-steal",
                 Tr::phrase(
                     "The aim is to end with the most points in cows. You turned up a cow: steal it!")},
                {"allow", "allow", "choice-allow",
                 Tr::phrase(
                     "Only the seat after the thief can lasso, and that is you. This cow is worth just 1, so keep your one lasso.")},
                {"leave", "leave steal allow steal", "choice-leave",
                 Tr::phrase("A bull is worth 2, but Kakoli is next, and has a lasso. Leave it for later.")},
                {"challenge", "challenge", "token-lasso",
                 Tr::phrase("A golden cow is worth 3! Throw your lasso, and make it yours.")},
                {"steal", "steal challenge steal challenge steal", "choice-steal",
                 Tr::phrase("Now a trick: steal this small cow, and see if Kakoli wastes a lasso on it.")},
                {"steal", "steal steal leave", "token-lasso-spent",
                 Tr::phrase("Kakoli's lasso is used, so nobody can take your cows now: steal!")},
                {"steal", "steal steal", "choice-again",
                 Tr::phrase(
                     "Last call! Here is the bull that you left. A cow can be left only once, so steal it.")},
            },
        .closing = mostPoints,
        .emblem = "token-lasso"};
    return first;
}

} // namespace gavestan::bandida
