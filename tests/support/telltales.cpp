#include "tests/support/telltales.h"

#include "core/bandida/bots/habits.h"
#include "core/unexploded_cow/bots/plans.h"
#include "core/unexploded_cow/coach/challenges.h"
#include "tests/support/many_games.h"

namespace gavestan::test {
namespace {

using Cast = PerCharacter<Character>;

bool isBandida(const GameKind& kind) {
    return kind.facts().id == bandida::Bandida::facts.id;
}

void note(Sightings& seen, Character telltale, Character who, bool happened) {
    seen.telltales[numberOf(telltale)][numberOf(who)].note(happened);
}

void watchChoice(const bandida::Snapshot& now, bandida::Move move, Character who, Sightings& seen) {
    using namespace bandida;
    const bool isPlain = rankToday(now) == Cow::Ordinary;
    if (now.phase == Phase::StealOrLeave && !now.mustSteal && now.canChallenge(now.rival())) {
        note(seen, isPlain ? Character::Bozbozi : Character::Kakoli, who, move == Move::Steal);
        note(seen, Character::Pashmak, who, move == Move::Leave);
    } else if (now.phase == Phase::ChallengeOrAllow && !hasLassoToSpare(Situation(now).state())) {
        note(seen, Character::Hapoo, who, move == Move::Challenge);
        if (rankToday(now) == Cow::Bull) {
            note(seen, Character::Makhmal, who, move == Move::Allow);
            note(seen, Character::Noktala, who, move == naturalMove(Situation(now)));
        }
    }
}

void watchBandida(const Transcript& whole, const Cast& cast, Sightings& seen) {
    PlayedGame game(whole);
    for (const AnyMove move : whole.moves) {
        watchChoice(viewOf<bandida::Bandida>(*game.view(Viewpoint::spectator())).now,
                    move.as<bandida::Move>(), cast.at(numberOf(*game.toMove())), seen);
        std::ignore = game.play(move);
    }
}

void watchPile(const unexploded_cow::Challenge& challenge, Seat seat, Character who, Sightings& seen) {
    using namespace unexploded_cow;
    const Cards& pile = challenge.piles[seat];
    const Weather today = challenge.scene.today();
    const auto isHitBy = [&](Card bomb) {
        return blowsUp(pile, burningFuse(liveBomb(Cards{bomb}, today), today), today);
    };
    const bool isExposed = isHitBy(Card::Bomb12);
    note(seen, Character::Kakoli, who, challenge.blownUp.contains(seat));
    note(seen, Character::Bozbozi, who, pile.size() >= 3 && totalOf(pile, today) <= 10 - shorteningIn(today));
    note(seen, Character::Pashmak, who, !isExposed);
    note(seen, Character::Makhmal, who, pile.size() >= std::min(3, mostCardsOnAPile(today)));
    if (isExposed) {
        note(seen, Character::Noktala, who, std::ranges::none_of(allCards, [&](Card card) {
                 return isBomb(card) && challenge.scene.used[card] == 0 &&
                        !challenge.kept[seat].contains(card) && isHitBy(card);
             }));
    }
    if (liveBomb(pile, today)) {
        note(seen, Character::Hapoo, who,
             std::ranges::any_of(allSeats(challenge.scene.seatCount), [&](Seat rival) {
                 return rival != seat &&
                        challenge.scene.herders[rival].collected + 1 == challenge.scene.rules.cowsToWin;
             }));
    }
}

void watchUnexplodedCow(const PlayedGame& game, const Cast& cast, Sightings& seen) {
    using namespace unexploded_cow;
    for (const Challenge& challenge :
         challengesOf(viewOf<UnexplodedCow>(*game.view(Viewpoint::allCardsUp())))) {
        seen.ties.note(challenge.verdict.highest.size() > 1);
        for (const Seat seat : allSeats(challenge.scene.seatCount)) {
            watchPile(challenge, seat, cast.at(numberOf(seat)), seen);
        }
    }
}

} // namespace

PerCharacter<std::string_view> telltalesOf(const GameKind& kind) {
    if (isBandida(kind)) {
        return {"steals a fine cow under a lasso", "baits a lasso with a plain cow",
                "leaves a cow under a lasso",      "lets a bull go",
                "lassos a bull by the count",      "throws a lasso that it could have kept"};
    }
    return {"blows up",
            "three cards or more, and 10 at most",
            "a pile that no Bomb could hit",
            "three cards or more",
            "above 12 only once that is safe",
            "its Bombs meet a rival who needs one cow"};
}

PlayedGame playedBy(const GameKind& kind, const std::vector<Bot>& bots, Random& random,
                    const WeatherChoice& weather, const HeadStart& headStart) {
    const auto seatCount = static_cast<int>(bots.size());
    const auto deal = static_cast<DealNumber>(random.below(highestDeal));
    PlayedGame game({.kind = &kind,
                     .options = kind.preset(Preset::Family, seatCount),
                     .seatCount = seatCount,
                     .deal = deal,
                     .headStart = headStart,
                     .week = weather.weekFor(deal)});
    const auto seed = static_cast<BotSeed>(random.below(highestDeal));
    while (const auto seat = game.toMove()) {
        std::ignore = game.play(decide(kind, *game.view(Viewpoint::of(*seat)), bots.at(numberOf(*seat)), seed,
                                       game.moveCount(), {}, peersOf(*seat, {}, bots))
                                    .move);
    }
    return game;
}

Sightings watchCharacters(const GameKind& kind, Level level, int seatCount, int games, std::uint64_t seed,
                          const WeatherChoice& weather) {
    Sightings seen;
    const auto play = [&](int number) {
        Random random{seed, static_cast<std::uint64_t>(number)};
        Cast cast = allCharacters;
        random.shuffle(std::span<Character>(cast));
        std::vector<Bot> bots;
        for (const Seat seat : allSeats(seatCount)) {
            bots.emplace_back(Mind(level, cast.at(numberOf(seat))));
        }
        return std::pair(cast, playedBy(kind, bots, random, weather).transcript());
    };
    for (const auto& [cast, transcript] : playMany(games, play)) {
        const auto game = std::get<PlayedGame>(PlayedGame::replay(transcript));
        for (const Seat seat : allSeats(seatCount)) {
            seen.wins[numberOf(cast.at(numberOf(seat)))].note(shareOfTheWin(game.standings(), seat));
        }
        if (isBandida(kind)) {
            watchBandida(transcript, cast, seen);
        } else {
            watchUnexplodedCow(game, cast, seen);
        }
    }
    return seen;
}

} // namespace gavestan::test
