#include "core/bandida/kind.h"
#include "core/records/record_reader.h"
#include "core/records/record_writer.h"
#include "core/unexploded_cow/kind.h"
#include "tests/core/disguise.h"
#include "tests/support/every_table.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace gavestan::test {
namespace {

/// Far beyond the longest game that random play gives.
constexpr int mostMoves = 5000;

/// What must hold for any game, over all of its options and table sizes.
template <Game G, const GameKind& (*Kind)()>
struct Properties {
    static View<G> truthOf(const PlayedGame& game) { return seenFrom<G>(game, Viewpoint::allCardsUp()); }

    /// Plays a random game at every table, and calls `check` at its end and at about one move in `oneIn`.
    static void sample(int oneIn, const std::function<void(PlayedGame&, Random&)>& check) {
        for (const Transcript& table : everyTable(Kind())) {
            PlayedGame game(table);
            Random random{static_cast<std::uint64_t>(table.deal)};
            while (game.toMove() && !QTest::currentTestFailed()) {
                if (random.oneIn(oneIn)) {
                    check(game, random);
                }
                QVERIFY(!game.play(random.pick(game.view(Viewpoint::allCardsUp())->legal)));
            }
            check(game, random);
        }
    }

    static void keepsItsCardsAndEnds() {
        for (const Transcript& table : everyTable(Kind())) {
            for (std::uint64_t round = 0; round < 12; ++round) {
                Random random{static_cast<std::uint64_t>(table.deal), round};
                const auto shuffle = [&](std::span<typename G::Card> cards) { random.shuffle(cards); };
                auto state = G::start(table.options, table.terms(), table.seatCount,
                                      seatAt(random.below(table.seatCount)), shuffle, IgnoreEvents{});
                for (int moves = 0; G::toMove(state); ++moves) {
                    QVERIFY(G::isOk(state));
                    QVERIFY(moves < mostMoves);
                    G::apply(state, random.pick(G::legalMoves(state)), shuffle, IgnoreEvents{});
                }
                QVERIFY(G::isOk(state));
                QVERIFY(G::legalMoves(state).empty());
                QVERIFY(!inFirstPlace(G::standings(state)).empty());
            }
        }
    }

    static void refusesIllegalMovesAndChangesNothing() {
        sample(25, [](PlayedGame& game, Random& /*random*/) {
            const View<G> before = truthOf(game);
            const Transcript transcript = game.transcript();
            for (std::size_t index = 0; index <= G::facts.moveNames.size(); ++index) {
                const AnyMove move = AnyMove::fromIndex(index);
                if (std::ranges::count(before.legal, move) == 0) {
                    QVERIFY(game.play(move));
                }
            }
            QVERIFY(truthOf(game) == before);
            QVERIFY(game.transcript() == transcript);
        });
    }

    static void replaysFromItsRecord() {
        sample(60, [](const PlayedGame& game, Random& /*random*/) {
            Record record{game.transcript(), {}};
            record.seats.fill({.name = "Sara"}, record.transcript.seatCount);
            record.transcript.deal = DealNumber{77}; // a record never depends on the generator
            const LoadedGame loaded = parseRecord(formatRecord(record));
            QVERIFY(loaded.record == record);
            QVERIFY(truthOf(loaded.played) == truthOf(game));
        });
    }

    static void hidesWhatASeatCannotSee() {
        int differed = 0;
        sample(20, [&](const PlayedGame& game, Random& random) {
            const View<G> truth = truthOf(game);
            const int chosen = random.below(truth.seatCount + 1);
            const Viewpoint viewer =
                chosen == truth.seatCount ? Viewpoint::spectator() : Viewpoint::of(seatAt(chosen));
            Transcript other = disguised(game.transcript(), truth, viewer, random);
            other.deal = static_cast<DealNumber>(random.below(highestDeal));
            const auto twin = std::get<PlayedGame>(PlayedGame::replay(other));

            QVERIFY(seenFrom<G>(twin, viewer) == seenFrom<G>(game, viewer));
            differed += truthOf(twin) == truth ? 0 : 1;
        });
        QVERIFY2(differed > 20, "the disguise must really move cards");
    }
};

template <class Check>
void forEveryGame(Check check) {
    check(Properties<bandida::Bandida, bandida::kind>{});
    check(Properties<unexploded_cow::UnexplodedCow, unexploded_cow::kind>{});
}

} // namespace

class PropertiesTest : public Suite {
    Q_OBJECT

private slots:
    void noCardAppearsOrVanishesAndGamesEnd() {
        forEveryGame([]<class Of>(Of) { Of::keepsItsCardsAndEnds(); });
    }

    void anIllegalMoveChangesNothing() {
        forEveryGame([]<class Of>(Of) { Of::refusesIllegalMovesAndChangesNothing(); });
    }

    void aRecordReplaysToTheSameState() {
        forEveryGame([]<class Of>(Of) { Of::replaysFromItsRecord(); });
    }

    void aViewIgnoresTheCardsThatItCannotSee() {
        forEveryGame([]<class Of>(Of) { Of::hidesWhatASeatCannotSee(); });
    }
};

GAVESTAN_SUITE(properties, PropertiesTest)

} // namespace gavestan::test

#include "properties_test.moc"
