#include "core/bandida/kind.h"
#include "core/bots/bot.h"
#include "core/game/registry.h"
#include "core/unexploded_cow/kind.h"
#include "tests/core/disguise.h"
#include "tests/support/every_table.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace gavestan::test {
namespace {

AnyDecision decisionIn(const PlayedGame& game, Bot bot, const IsCancelled& isCancelled = {}) {
    const auto view = game.view(Viewpoint::of(*game.toMove()));
    return decide(game.kind(), *view, bot, BotSeed{7}, game.moveCount(), isCancelled);
}

/// At every table, with and without clovers, after some moves by a mix of players. Each character is asked on
/// each rung in turn.
template <class G>
void checkThatNoBotPeeks(const GameKind& kind) {
    int differed = 0;
    int asked = 0;
    for (const Transcript& table : everyTable(kind)) {
        Random random{static_cast<std::uint64_t>(table.deal)};
        PlayedGame game(table);
        for (int stops = 0; stops < 3 && game.toMove(); ++stops) {
            const View<G> truth = seenFrom<G>(game, Viewpoint::allCardsUp());
            Transcript other = disguised(game.transcript(), truth, Viewpoint::of(*game.toMove()), random);
            other.deal = static_cast<DealNumber>(random.below(highestDeal));
            const auto twin = std::get<PlayedGame>(PlayedGame::replay(other));
            differed += seenFrom<G>(twin, Viewpoint::allCardsUp()) == truth ? 0 : 1;
            for (const Level level : allLevels) {
                QVERIFY(decisionIn(twin, level) == decisionIn(game, level));
            }
            const Strength rung(static_cast<Rung>(asked++ % (highestRung + 1)));
            for (const Character character : allCharacters) {
                QVERIFY(decisionIn(twin, Mind(rung, character)) == decisionIn(game, Mind(rung, character)));
            }
            for (int moves = 1 + random.below(kind.facts().hasSecrets ? 60 : 10); moves > 0 && game.toMove();
                 --moves) {
                QVERIFY(!game.play(
                    decisionIn(game, random.oneIn(2) ? Bot(Level::Medium) : Yardstick::Random).move));
            }
        }
    }
    QVERIFY2(differed > 50, "the disguise must really move cards");
}

} // namespace

class BotsTest : public Suite {
    Q_OBJECT

private slots:
    void noBotPeeks() {
        checkThatNoBotPeeks<bandida::Bandida>(bandida::kind());
        checkThatNoBotPeeks<unexploded_cow::UnexplodedCow>(unexploded_cow::kind());
    }

    void everyLevelPlaysLegallyAtEveryTable() {
        for (const GameKind* kind : allGames()) {
            for (const Transcript& table : everyTable(*kind)) {
                PlayedGame game(table);
                Random random{static_cast<std::uint64_t>(table.deal)};
                while (const auto seat = game.toMove()) {
                    // In a long game the slow levels make only some of the moves.
                    const bool anyLevel = game.moveCount() < 20 || random.oneIn(6);
                    const Level level = anyLevel ? random.pick(allLevels) : Level::Medium;
                    const AnyDecision decision = decisionIn(game, level);
                    const Mind other(
                        Strength(static_cast<Rung>(random.below(static_cast<int>(newcomersRung)))),
                        random.pick(allCharacters));
                    QVERIFY(!game.whyNot(decisionIn(game, other).move));
                    const std::vector<AnyMove> legal = game.view(Viewpoint::of(*seat))->legal;
                    QCOMPARE(decision.chances.size(), level == Level::Expert ? legal.size() : 0);
                    for (std::size_t move = 0; move < decision.chances.size(); ++move) {
                        QVERIFY(decision.chances[move].move == legal[move]);
                        QVERIFY(decision.chances[move].toWin >= 0);
                        QVERIFY(decision.chances[move].toWin <= 1);
                    }
                    QVERIFY(!game.play(decision.move));
                    QCOMPARE_LT(game.moveCount(), 5000U);
                }
            }
        }
    }

    void thinkingStopsAtTheFirstAskAfterItIsCancelled() {
        for (const GameKind* kind : allGames()) {
            const PlayedGame game({kind, kind->preset(Preset::Family, 4), 4, DealNumber{1}});
            for (const Level level : {Level::Hard, Level::Expert}) {
                int asked = 0;
                QVERIFY_THROWS_EXCEPTION(Cancelled, decisionIn(game, level, [&] { return ++asked >= 3; }));
                QCOMPARE(asked, 3);
            }
        }
    }
};

GAVESTAN_SUITE(bots, BotsTest)

} // namespace gavestan::test

#include "bots_test.moc"
