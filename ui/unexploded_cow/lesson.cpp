#include "ui/unexploded_cow/game_ui.h"
#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {
namespace {

IllustratedRule threeCows() {
    const CardLook cow = emblem("token-collected");
    return {{cow, cow, cow, emblem("cup")},
            Tr::tr("You collected three cows first, so you win! Pile it high, but mind the Bombs.")};
}

} // namespace

const Lesson& lesson() {
    // Five challenges: a plain win, a tie, a Bomb, an empty pasture, and a Defuser.
    static const Lesson first{
        .seatCount = 2,
        .deck = "5 3 2 4 4 6 8 7 bomb12 7 1 bomb13 3 8 8 defuser 6 2 5 1",
        .beats =
            {
                {"5", "5 4", "choice-play",
                 Tr::phrase(
                     "The highest pile wins a cow, and three cows win the game. The bell says that you lead: you go first. Tap your 5, then play it.")},
                {"3", "3 pass", "choice-play",
                 Tr::phrase("Kakoli's card is hidden. Make your pile higher: add your 3.")},
                {"pass", "pass 6", "choice-pass",
                 Tr::phrase("Kakoli has passed. Pass too, and the piles are turned up."), "stamp-won",
                 Tr::phrase(
                     "5 and 3 make 8, which beats 4. You collect a cow from your pasture, the green field!")},
                {"2 4 pass", "2 pass 4 pass", "choice-play-all",
                 Tr::phrase(
                     "You can play several cards at once. Tap your 2 and your 4, tick “then pass”, and play them."),
                 "stamp-tied", Tr::phrase("6 and 6 is a tie, so nobody wins a cow."),
                 Tr::phrase("Play your 2, then your 4, and then pass.")},
                {"7 bomb12 pass", "7 8 bomb12 7 pass pass 1", "icon-bomb",
                 Tr::phrase(
                     "You drew a Bomb! It blows up every pile above 12. Play it with your 7, then pass."),
                 "icon-bomb", Tr::phrase("Boom! Kakoli's 15 was above 12, so your 7 wins.")},
                {"3 pass", "3 pass pass", "token-cow",
                 Tr::phrase("Your pasture is empty now. Play just your 3, and see what a win brings."), "bag",
                 Tr::phrase(
                     "You won, but had no cow to collect. Spare cows wait in a bag, and you get one when the bell comes back to you.")},
                {"8 8 defuser pass", "8 bomb13 8 6 defuser pass pass", "stamp-saved",
                 Tr::phrase(
                     "You have a new cow, and a Defuser, which keeps Bombs off your pile. Play it with both 8s, then pass."),
                 "stamp-saved", Tr::phrase("Kakoli played a Bomb, but your Defuser saved your 16!")},
            },
        .closing = threeCows,
        .emblem = "icon-bomb"};
    return first;
}

} // namespace gavestan::unexploded_cow
