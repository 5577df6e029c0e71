#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "ui/story/goals.h"
#include "ui/story/story.h"

namespace gavestan::tale {
namespace {

// Records hold the stops' numbers, and stars are worked out from records. So a released stop keeps its place,
// its game, its rules and its number of seats, and its goals may only be made easier.

using enum Character;
using enum Level;

Player bot(Character character, Level level, int clovers = 0) {
    Player rival = Player::animal(character, level);
    rival.clovers = cloversOf(clovers);
    return rival;
}

struct Table {
    const GameKind& kind;
    Options rules;
};

Table bandidaWithLassos(int lassos) {
    return {bandida::kind(), {lassos, true}};
}

Table cowPlayedTo(int cows) {
    return {unexploded_cow::kind(), {true, cows}};
}

Table cowWithoutSpecials() {
    return {unexploded_cow::kind(), {false, 3}};
}

Stop game(const Phrase& idea, const QStringList& illustration, const Table& table,
          const QList<Player>& rivals, const std::array<Goal, goalsAtAStop>& goals) {
    return {idea, illustration, &table.kind, std::nullopt, table.rules, rivals, goals};
}

Stop puzzle(const Phrase& idea, const QStringList& illustration, const PuzzleKey& key) {
    return {idea, illustration, key.kind, key, {}, {}, puzzleGoals(key)};
}

PuzzleKey ofBandida(Grade grade, std::uint32_t seed) {
    return {&bandida::kind(), grade, seed};
}

PuzzleKey ofCow(Grade grade, std::uint32_t seed) {
    return {&unexploded_cow::kind(), grade, seed};
}

Place gilan() {
    return {
        .art = "place-gilan",
        .name = Tr::phrase("Gilan"),
        .host = Kakoli,
        .reward = Carpet::Gilan,
        .welcome = Tr::phrase(
            "Wake up! The fox has run off with the golden cow! Come on, I'll show you how to catch a thief."),
        .farewell =
            Tr::phrase("You're braver than I am! The fox ran for the mountains. Take this carpet with you."),
        .praise = Tr::phrase("Cock-a-doodle-doo! That's the way!"),
        .comfort = Tr::phrase("I fall on my beak all the time. Up you get!"),
        .stops = {game(Tr::phrase("I grab every fine cow. Keep your lasso ready for it!"),
                       {"3", "token-lasso"}, bandidaWithLassos(2), {bot(Kakoli, Easy)},
                       {win(), getGoldenCows(1), score(9)}),
                  puzzle(Tr::phrase("You have one lasso left. Look at my pile before you throw it!"),
                         {"token-lasso", "choice-look"}, ofBandida(Grade::Easy, 2461478)),
                  game(Tr::phrase("A new game! The highest pile takes a cow, unless it goes over a Bomb."),
                       {"7", "5", "bomb13"}, cowPlayedTo(2), {bot(Kakoli, Easy)},
                       {win(), winARoundWith(13), winWithoutBlowingUp()}),
                  puzzle(Tr::phrase("My Bomb says 12. Go higher than me, but not over it!"),
                         {"4", "5", "bomb12"}, ofCow(Grade::Easy, 2461437)),
                  game(Tr::phrase("I always pile too high. Play a Bomb, and watch me go bang!"),
                       {"8", "8", "bomb13"}, cowPlayedTo(3), {bot(Kakoli, Easy), bot(Pashmak, Easy)},
                       {win(), blowUp(2), winByCows(2)})}};
}

Place zagros() {
    return {
        .art = "place-zagros",
        .name = Tr::phrase("Zagros"),
        .host = Bozbozi,
        .reward = CardBack::Zagros,
        .welcome = Tr::phrase(
            "A fox? With a cow? Never saw them. Well, maybe I did. See through my tricks, and I'll tell you."),
        .farewell = Tr::phrase(
            "There's no fooling you! The fox went to Kashan, and that's the truth. Have my cards."),
        .praise = Tr::phrase("You saw right through me!"),
        .comfort = Tr::phrase("Hee hee! Everybody falls for that at first."),
        .stops = {
            game(Tr::phrase("I steal plain cows to tempt your lasso. Save it for the gold!"),
                 {"1", "choice-allow"}, bandidaWithLassos(2), {bot(Bozbozi, Easy)},
                 {win(), lassoAGoldenCow(), winByPoints(4)}),
            puzzle(Tr::phrase("Level on points and cows? Then whoever got there first wins. Sneaky, eh?"),
                   {"1", "token-lasso", "stamp-tied"}, ofBandida(Grade::Easy, 2461430)),
            game(Tr::phrase("No Bombs up here! My tall piles are often tiny cards, so don't be scared off."),
                 {"1", "2", "3"}, cowWithoutSpecials(), {bot(Bozbozi, Medium), bot(Kakoli, Easy)},
                 {win(), winARoundWith(24), winByCows(2)}),
            puzzle(Tr::phrase("Don't turn up your nose at small cards. They add up!"), {"1", "2", "3"},
                   ofCow(Grade::Medium, 2461417)),
            game(Tr::phrase("With three at the table, only the next seat can lasso you. Guess who that is!"),
                 {"choice-steal", "token-lasso"}, bandidaWithLassos(1),
                 {bot(Bozbozi, Medium), bot(Kakoli, Easy)}, {win(), baitALasso(), score(8)})}};
}

Place kashan() {
    return {
        .art = "place-kashan",
        .name = Tr::phrase("Kashan"),
        .host = Makhmal,
        .reward = Carpet::Kashan,
        .welcome = Tr::phrase(
            "That fox trampled my roses. I know which way it went, but I am not budging until you beat me."),
        .farewell =
            Tr::phrase("All right, I'll budge. Try the desert, at Yazd. This carpet still smells of roses."),
        .praise = Tr::phrase("Hmph. You're even more stubborn than I am."),
        .comfort = Tr::phrase("Don't give up. I never do."),
        .stops = {
            game(Tr::phrase("I never stop before three cards, so Bombs love me."), {"5", "5", "5", "bomb14"},
                 cowPlayedTo(3), {bot(Makhmal, Medium)}, {win(), blowUp(1), winByCows(2)}),
            puzzle(Tr::phrase("I can wait all day for a better cow. Can you?"),
                   {"token-lasso", "temper-stubborn"}, ofBandida(Grade::Medium, 2461424)),
            game(Tr::phrase("One lasso each, and mine is for gold alone. Help yourself to the bulls!"),
                 {"2", "2", "choice-steal"}, bandidaWithLassos(1), {bot(Makhmal, Medium)},
                 {win(), getGoldenCows(1), score(9)}),
            puzzle(Tr::phrase("I put down four cards. You may not need so many."), {"2", "2", "3", "bomb15"},
                   ofCow(Grade::Medium, 2461459)),
            game(Tr::phrase("More players bring more Bombs. A Defuser lets you pile as high as you like."),
                 {"8", "8", "defuser"}, cowPlayedTo(3),
                 {bot(Makhmal, Medium), bot(Kakoli, Easy), bot(Bozbozi, Easy)},
                 {win(), defuse(), blowUp(2)})}};
}

Place yazd() {
    return {
        .art = "place-yazd",
        .name = Tr::phrase("Yazd"),
        .host = Pashmak,
        .reward = CardBack::Yazd,
        .welcome = Tr::phrase(
            "Shh! I hid in the wind tower when the fox came by. Play a nice, safe game with me, and I'll come down."),
        .farewell = Tr::phrase(
            "I feel braver already. The fox crossed the bridge at Isfahan. Take my cards, and do be careful!"),
        .praise = Tr::phrase("Oh my! How daring!"),
        .comfort = Tr::phrase("There, there. Have some tea, and try again."),
        .stops = {
            game(Tr::phrase("I stop at 12, where no Bomb can reach. So 13 beats me, if you dare."),
                 {"6", "7", "temper-careful"}, cowPlayedTo(5), {bot(Pashmak, Medium, 1)},
                 {win(), winARoundWith(15), winByCows(2)}),
            puzzle(Tr::phrase("There's no hurry. A cow that you leave comes round again."),
                   {"2", "choice-leave"}, ofBandida(Grade::Medium, 2461418)),
            game(Tr::phrase(
                     "I leave my cows while your lasso waits. Hold on to it: I must steal them in the end."),
                 {"3", "choice-leave", "token-lasso"}, bandidaWithLassos(1),
                 {bot(Kakoli, Medium), bot(Bozbozi, Medium), bot(Pashmak, Medium)},
                 {win(), lassoAGoldenCow(), score(7)}),
            puzzle(Tr::phrase("Greedy piles go bang. A modest one can be the last one standing."),
                   {"7", "8", "bomb13"}, ofCow(Grade::Hard, 2461441)),
            game(Tr::phrase("Five at the table! In a crowd, the careful pile wins."), {"5", "7", "bomb12"},
                 cowPlayedTo(3),
                 {bot(Pashmak, Medium), bot(Makhmal, Medium), bot(Kakoli, Easy), bot(Hapoo, Easy)},
                 {win(), blowUp(2), winARoundWithTwoCards()})}};
}

Place isfahan() {
    return {
        .art = "place-isfahan",
        .name = Tr::phrase("Isfahan"),
        .host = Noktala,
        .reward = Carpet::Isfahan,
        .welcome = Tr::phrase(
            "Thirty-three arches, one fox and one cow. I counted. Learn to count as I do, and you will catch them."),
        .farewell =
            Tr::phrase("It all adds up: they are at Persepolis. This carpet has a million knots. I counted."),
        .praise = Tr::phrase("Correct! I checked it twice."),
        .comfort = Tr::phrase("A small slip in the sums. Count again!"),
        .stops = {
            game(Tr::phrase(
                     "There are only three golden cows. Once they are gone, a bull is the best there is."),
                 {"3", "3", "3"}, bandidaWithLassos(1), {bot(Noktala, Medium, 1), bot(Makhmal, Medium)},
                 {win(), getGoldenCows(2), score(8)}),
            puzzle(Tr::phrase(
                       "I have counted, and this one ends level. So get your last cow before I get mine."),
                   {"1", "2", "temper-counting"}, ofBandida(Grade::Hard, 2461426)),
            game(
                Tr::phrase("I go only as high as the unseen Bombs allow. Watch them too, and go one higher."),
                {"choice-look", "bomb12", "bomb13"}, cowPlayedTo(4),
                {bot(Noktala, Hard), bot(Pashmak, Medium, 1)}, {win(), winARoundWith(15), winByCows(2)}),
            puzzle(Tr::phrase("When two Bombs are turned up, only the lower one counts."),
                   {"bomb12", "bomb14"}, ofCow(Grade::Hard, 2461455)),
            game(Tr::phrase("Six of us hold most of the deck. A Bomb that you have not seen is likely here!"),
                 {"choice-everyone", "bomb12"}, cowPlayedTo(2),
                 {bot(Noktala, Hard), bot(Kakoli, Medium), bot(Bozbozi, Medium), bot(Pashmak, Medium),
                  bot(Makhmal, Medium)},
                 {win(), defuse(), blowUp(2)})}};
}

Place persepolis() {
    return {
        .art = "place-persepolis",
        .name = Tr::phrase("Persepolis"),
        .host = Hapoo,
        .reward = CardBack::Persepolis,
        .welcome = Tr::phrase(
            "Halt! I have that fox cornered among the columns. Nobody gets past me until they are ready for it."),
        .farewell = Tr::phrase("You did it! These cards were made for kings, and now they are yours."),
        .praise = Tr::phrase("Woof! You may pass."),
        .comfort = Tr::phrase("Not yet. The fox is tougher than I am, so keep at it!"),
        .stops = {
            game(Tr::phrase("Three lassos each! I throw mine at any fine cow, so feed me bulls first."),
                 {"2", "token-lasso-spent", "3"}, bandidaWithLassos(3), {bot(Hapoo, Hard)},
                 {win(), getGoldenCows(2), winByPoints(3)}),
            puzzle(Tr::phrase("Think as the fox does: make me spend my lasso when it suits you."),
                   {"choice-steal", "token-lasso-spent"}, ofBandida(Grade::Hard, 2461448)),
            game(Tr::phrase("I keep my Bombs for whoever needs one last cow. Keep a Defuser for that round."),
                 {"token-collected", "bomb12", "defuser"}, cowPlayedTo(3),
                 {bot(Hapoo, Hard), bot(Noktala, Hard), bot(Makhmal, Medium)},
                 {win(), defuse(), winWithoutBlowingUp()}),
            puzzle(Tr::phrase("A Defuser keeps a pile safe, but it does not make it any bigger."),
                   {"defuser", "bomb15"}, ofCow(Grade::Hard, 2461427)),
            game(Tr::phrase("So you found me. Beat me at my own game, and the golden cow goes home."),
                 {"3", "choice-steal"}, bandidaWithLassos(2), {Player::fox(Expert)},
                 {win(), getGoldenCows(2), winByPoints(2)})}};
}

} // namespace

std::vector<Place> places() {
    const std::vector<std::vector<int>> deals{
#include "ui/story/deals.inc"
    };
    std::vector<Place> road{gilan(), zagros(), kashan(), yazd(), isfahan(), persepolis()};
    for (std::size_t number = 0; Place & place : road) {
        for (Stop& stop : place.stops) {
            stop.deals = deals.at(number++);
        }
    }
    return road;
}

} // namespace gavestan::tale
