#include "ui/unexploded_cow/game_ui.h"
#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {
namespace {

IllustratedRule daysToCome() {
    return {{emblem(artOf(Weather::Snow)), emblem(artOf(Weather::Heat)), emblem(artOf(Weather::Rainbow))},
            Tr::tr("You win! There are more kinds of day. Tap any day of the week to see what it does.")};
}

} // namespace

const Lesson& weatherLesson() {
    using enum Weather;
    static const Lesson week{
        .seatCount = 2,
        .deck = "1 2 8 bomb13 5 6 7 8 3 6 7 8 4 8 5 7",
        .beats =
            {
                {"1 2 pass", "1 7 2 8 pass pass 8", artOf(Wind),
                 Tr::phrase(
                     "Each day changes one rule. The wind turns your 1 and 2 into 8 and 7! Play both, then pass."),
                 artOf(Wind), Tr::phrase("Kakoli's big cards turned small, so your 15 wins.")},
                {"8 bomb13 pass", "8 5 bomb13 pass pass", artOf(Rain),
                 Tr::phrase(
                     "A new day! In the rain, your Bomb is wet and counts 10. Play it with your 8, then pass."),
                 artOf(Rain), Tr::phrase("Nothing blows up in the rain, so your 18 wins.")},
                {"3 5 7 pass", "3 8 5 7 7 6 pass pass", artOf(Thunder),
                 Tr::phrase(
                     "Today, lightning blows up every pile above 15. Play your 3, 5 and 7, then pass."),
                 artOf(Thunder), Tr::phrase("Boom! The lightning struck Kakoli's 21, and your 15 wins.")},
            },
        .closing = daysToCome,
        .week = {Wind, Rain, Thunder, Snow, Heat, Rainbow, Sun}};
    return week;
}

} // namespace gavestan::unexploded_cow
