#include "core/bandida/kind.h"
#include "core/bots/arena.h"
#include "core/game/registry.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/newcomers.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace gavestan::test {

/// Smaller samples of what `tests/tools/bots characters` and `keep-close` measure.
class CharactersTest : public Suite {
    Q_OBJECT

private slots:
    void eachShowsItsTelltaleMostAndWinsItsShare() {
        constexpr int seats = 4;
        for (const GameKind* kind : allGames()) {
            for (const Level level : {Level::Easy, Level::Medium}) {
                const Sightings seen = watchCharacters(*kind, level, seats, 1500);
                for (const Character character : allCharacters) {
                    const PerCharacter<Share>& shown = seen.telltales[numberOf(character)];
                    QVERIFY2(std::ranges::max(shown, {}, &Share::value).value() ==
                                 shown[numberOf(character)].value(),
                             telltalesOf(*kind)[numberOf(character)].data());
                    QCOMPARE_LT(std::abs(seen.wins[numberOf(character)].value() * seats - 1), 1.0 / 3);
                }
            }
        }
    }

    void bigTablesSeldomTie() {
        for (const Level level : {Level::Easy, Level::Medium}) {
            for (const int seats : {4, 5, 6}) {
                QCOMPARE_LE(watchCharacters(unexploded_cow::kind(), level, seats, 400).ties.value(), 0.22);
            }
        }
    }

    void anExpertAvoidsTiesOnlyWhereMostSeatsAreExperts() {
        const GameKind& kind = unexploded_cow::kind();
        const auto movesAmong = [&](std::size_t experts) {
            std::vector<Bot> chairs(mostSeats, Mind(Level::Hard));
            std::fill_n(chairs.begin(), experts, Mind(Level::Expert));
            std::vector<AnyMove> moves;
            for (std::uint32_t deal = 0; deal < 30; ++deal) {
                const PlayedGame game({&kind, kind.preset(Preset::Family, mostSeats), mostSeats,
                                       static_cast<DealNumber>(deal), Seat{0}});
                moves.push_back(decide(kind, *game.view(Viewpoint::of(Seat{0})), Level::Expert, BotSeed{}, 0,
                                       {}, peersOf(Seat{0}, {}, chairs))
                                    .move);
            }
            return moves;
        };
        const std::vector<AnyMove> alone = movesAmong(1);
        QVERIFY(movesAmong(3) == alone);
        QVERIFY(movesAmong(4) != alone);
    }

    void anExpertPlaysAlikeWhoeverItIs() {
        for (const GameKind* kind : allGames()) {
            const auto movesOf = [&](const std::vector<Bot>& bots) {
                Random random{3};
                return playedBy(*kind, bots, random).transcript().moves;
            };
            QVERIFY(
                movesOf({Mind(Level::Expert, Character::Kakoli), Mind(Level::Expert, Character::Pashmak)}) ==
                movesOf({Level::Expert, Level::Expert}));
        }
    }

    void eachRungUpToMediumBeatsTheOneBelow() {
        const auto botOn = [](int rung) { return Mind(Strength(static_cast<Rung>(rung)), std::nullopt); };
        for (int rung = 1; rungHeights.at(rung) <= heightOf(Level::Medium); ++rung) {
            const ArenaResult result =
                runArena({&bandida::kind(), {2, true}, {botOn(rung), botOn(rung - 1)}, 1000});
            QCOMPARE_GT(result.wins.front(), 0.55);
            QCOMPARE_LT(result.wins.front(), 0.75);
        }
    }

    void weakPlayersSettleAtAFairShare() {
        for (const GameKind* kind : allGames()) {
            for (const Bot player : {Bot(Yardstick::Random), Bot(Level::Easy)}) {
                const Mean share = settledShare(*kind, 2, player, 40);
                QCOMPARE_GT(share.value, 0.8);
                QCOMPARE_LT(share.value, 1.3);
            }
        }
    }

    void theRungLiesBetweenThePeople() {
        QVERIFY(rungFor({}) == newcomersRung);
        QVERIFY(
            rungFor(std::array{RecentResults{.steps = 0}, RecentResults{.steps = RecentResults::highest}}) ==
            Rung{(highestRung + 1) / 2});
    }
};

GAVESTAN_SUITE(characters, CharactersTest)

} // namespace gavestan::test

#include "characters_test.moc"
