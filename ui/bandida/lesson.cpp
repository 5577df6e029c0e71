#include "ui/bandida/pieces.h"
#include "ui/bandida/teaching.h"

namespace gavestan::bandida {
namespace {

IllustratedRule tieBreak() {
    const CardLook cow = lookOf(Cow::Ordinary, Posture::Standing);
    return {
        {cow, cow, lookOf(Cow::Bull, Posture::Standing), lookOf(Cow::Golden, Posture::Standing),
         emblem("cup")},
        Tr::tr(
            "You and Bozbozi both have 7 points. When points are level, more cows wins: your 4 beat Bozbozi's 3!")};
}

} // namespace

const Lesson& lesson() {
    // The learner ends on 1 + 3 + 1 + 2, and the third seat on 1 + 3 + 3.
    static const Lesson first{
        .seatCount = 3,
        .deck = "1 2 1 1 1 1 1 1 1 3 3 3",
        .beats =
            {
                {"steal", "steal allow steal allow steal", "choice-steal",
                 [] {
                     return Tr::tr(
                         "Cows are points, and the most points wins. You turned up a cow: steal it!");
                 }},
                {"allow", "allow", "choice-allow",
                 [] {
                     return Tr::tr(
                         "Your lasso can take a stolen cow back, but only once. This cow is worth just 1, so let it go.");
                 }},
                {"leave", "leave steal allow steal", "choice-leave",
                 [] {
                     return Tr::tr(
                         "A bull is worth 2, but Kakoli has a lasso too. Leave it under your pile for later.");
                 }},
                {"challenge", "challenge", "token-lasso",
                 [] { return Tr::tr("A golden cow is worth 3! Throw your lasso, and take it back."); }},
                {"steal", "steal challenge steal allow steal", "choice-steal",
                 [] {
                     return Tr::tr(
                         "Now a trick: steal this small cow, and see if Kakoli wastes a lasso on it.");
                 }},
                {"steal", "steal steal allow steal", "token-lasso-spent",
                 [] {
                     return Tr::tr(
                         "Your lasso is used, and so is Kakoli's. Nobody can take your cows now: steal!");
                 }},
                {"steal", "steal", "choice-again",
                 [] {
                     return Tr::tr(
                         "Last call! Here is the bull that you left. A cow can be left only once, so steal it.");
                 }},
            },
        .closing = tieBreak};
    return first;
}

} // namespace gavestan::bandida
