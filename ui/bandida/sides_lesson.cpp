#include "ui/bandida/game_ui.h"
#include "ui/bandida/pieces.h"

namespace gavestan::bandida {
namespace {

IllustratedRule oneRanch() {
    return {{emblem("choice-sides"), lookOf(Cow::Golden, Posture::Standing), emblem("cup")},
            Tr::tr("You and Bozbozi filled one ranch, and you win together!")};
}

} // namespace

const Lesson& sidesLesson() {
    using enum Side;
    static const Lesson together{
        .seatCount = 4,
        .deck = "1 3 2 3 1 1 1 2 1 1 3 2",
        .beats =
            {
                {"steal", "steal challenge steal challenge steal allow steal", "choice-sides",
                 Tr::phrase(
                     "Bozbozi is your partner, and you share one ranch. Steal this small cow, to tempt the other side's lassos.")},
                {"allow", "allow", "token-lasso",
                 Tr::phrase(
                     "You share your lassos too, and Bozbozi has used one. Keep the last for a better cow.")},
                {"leave", "leave steal allow steal challenge steal", "choice-leave",
                 Tr::phrase(
                     "They have one lasso left. Leave your golden cow, and let Bozbozi tempt them first.")},
                {"challenge", "challenge", "token-lasso",
                 Tr::phrase("Here is the better cow. Lasso it for your side!")},
                {"steal", "steal steal steal steal", "token-lasso-spent",
                 Tr::phrase("Bozbozi drew their last lasso, so now you are both safe. Steal!")},
                {"steal", "steal", "choice-again",
                 Tr::phrase("Your golden cow is back. Steal it for your side!")},
            },
        .closing = oneRanch,
        .sides = {First, Second, First, Second}};
    return together;
}

} // namespace gavestan::bandida
