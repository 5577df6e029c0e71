#include "ui/bandida/game_ui.h"
#include "ui/bandida/pieces.h"

namespace gavestan::bandida {
namespace {

IllustratedRule patiencePays() {
    return {
        {lookOf({Cow::Golden, Weather::Heat}, Posture::OnCard), emblem("choice-leave"),
         lookOf({Cow::Golden, Weather::Rainbow}, Posture::OnCard)},
        Tr::tr(
            "Your golden cow waited for the rainbow, and you win! Tap any day of the week to see what it does.")};
}

} // namespace

const Lesson& weatherLesson() {
    using enum Weather;
    static const Lesson week{
        .seatCount = 2,
        .deck = "3 2 1 1 2 1 2 1 3 1",
        .beats =
            {
                {"leave", "leave steal", artOf(Heat),
                 Tr::phrase(
                     "Each day changes one rule. Heat makes your golden cow thin. Leave it, and it comes back under the rainbow, worth 6!")},
                {"allow", "allow", artOf(Heat),
                 Tr::phrase("Kakoli's thin cow is worth 0 today. Keep your lassos.")},
                {"steal", "steal steal", artOf(Rain),
                 Tr::phrase("A new day! Ropes slip in the rain, so this bull is safe to steal.")},
                {"steal", "steal challenge steal", artOf(Wind),
                 Tr::phrase("The wind turns everything upside down: a plain cow is worth 3. Steal it!")},
                {"challenge", "challenge", artOf(Wind),
                 Tr::phrase("Kakoli's plain cow is worth 3 too. Lasso it!")},
                {"leave", "leave steal", artOf(Snow),
                 Tr::phrase("In the snow, lassos are free, so Kakoli would take this cow. Leave it.")},
                {"challenge", "challenge", artOf(Snow),
                 Tr::phrase("Kakoli forgot about the snow! Take the golden cow, and keep your lasso too.")},
                {"steal", "steal challenge leave", artOf(Thunder),
                 Tr::phrase(
                     "Thunder! A cow that is left runs away. Steal this one, and tempt Kakoli's last lasso.")},
                {"steal", "steal", artOf(Rainbow),
                 Tr::phrase("Here is your golden cow, worth double under the rainbow. Steal it!")},
                {"steal", "steal", artOf(Sun),
                 Tr::phrase("In the sun, everything is as usual. Steal your last cow.")},
            },
        .closing = patiencePays,
        .week = {Heat, Rain, Wind, Snow, Thunder, Rainbow, Sun}};
    return week;
}

} // namespace gavestan::bandida
