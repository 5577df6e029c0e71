#include "ui/unexploded_cow/game_ui.h"
#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {
namespace {

IllustratedRule talkItOver() {
    return {
        {emblem("choice-sides"), emblem("token-collected"), emblem("cup")},
        Tr::tr(
            "You and Bozbozi win together! With people for partners, talk it over, and tap their cards to point at them.")};
}

} // namespace

const Lesson& sidesLesson() {
    using enum Side;
    // Four challenges: a plain win, a Bomb that is held back, a Bomb that helps, and partners who tie.
    static const Lesson together{
        .seatCount = 4,
        .deck = "8 4 bomb12 1 5 8 7 2 3 7 6 2 6 1 3 4 5 2 8 defuser 7 1 8 6 7 5 3 4 6 1 2 3 5 4 bomb15",
        .beats =
            {
                {"4 8 pass", "4 5 3 6 8 pass pass pass pass 2 7 1", "choice-sides",
                 Tr::phrase(
                     "Bozbozi is your partner, so you see each other's cards. Play your 4 and your 8, then pass."),
                 "stamp-won",
                 Tr::phrase("Piles are never added. Your 12 is the highest, so your side gets a cow.")},
                {"1", "1 pass 6 3", "choice-play",
                 Tr::phrase("Bozbozi has started with a 7, and can go higher than you. Get rid of your 1.")},
                {"pass", "pass pass pass defuser 7", "icon-bomb",
                 Tr::phrase("Bozbozi has 13, and your Bomb would blow that up too! Keep it, and pass."),
                 "stamp-won", Tr::phrase("Your partner's win is your win.")},
                {"bomb12 pass", "bomb12 8 8 7 pass 8 6 pass pass pass 5", "stamp-saved",
                 Tr::phrase(
                     "Now Bozbozi has played a Defuser, so your Bomb can only hurt rivals. Play it, then pass."),
                 "icon-bomb", Tr::phrase("Boom! Your Bomb and Bozbozi's Defuser won that cow together.")},
                {"5 5 pass", "5 7 4 4 5 pass 6 pass pass pass", "token-cow",
                 Tr::phrase("Your side needs one last cow. Play both 5s, then pass."), "stamp-tied",
                 Tr::phrase("You and Bozbozi both have 10. When partners tie, their side still wins!")},
            },
        .closing = talkItOver,
        .sides = {First, Second, First, Second}};
    return together;
}

} // namespace gavestan::unexploded_cow
