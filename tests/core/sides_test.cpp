#include "core/bandida/kind.h"
#include "core/bandida/rules/rules.h"
#include "core/bots/arena.h"
#include "core/game/registry.h"
#include "core/records/new_games.h"
#include "core/records/record_reader.h"
#include "core/records/record_writer.h"
#include "core/session/keeping_close.h"
#include "core/store/settings.h"
#include "core/unexploded_cow/kind.h"
#include "core/unexploded_cow/rules/pile.h"
#include "core/unexploded_cow/rules/rules.h"
#include "tests/support/side_games.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/support/whole_game.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

namespace gavestan::test {

class SidesTest : public Suite {
    Q_OBJECT

    static PlayedGame piles(const Sides& sides, const QString& deck, const QString& moves = {},
                            const Week& week = {}) {
        return staged(unexploded_cow::kind(), {true, 3}, sides.size(), deck, moves,
                      {.week = week, .sides = sides});
    }

    static AnyMove moveOf(Bot bot, const PlayedGame& game, const Seats& allies = {}, std::uint32_t seed = 0) {
        return decide(game.kind(), *game.view(Viewpoint::of(*game.toMove())), bot, static_cast<BotSeed>(seed),
                      game.moveCount(), {}, {allies})
            .move;
    }

    /// What seat 0 ends the first challenge with. Every other seat passes from here on.
    static unexploded_cow::Cards pileOf(const Mind& mind, const PlayedGame& start, std::uint32_t seed) {
        using namespace unexploded_cow;
        PlayedGame game = std::get<PlayedGame>(PlayedGame::replay(start.transcript()));
        while (eventsOf<Cleared>(seenFrom<UnexplodedCow>(game)).empty()) {
            std::ignore =
                game.play(game.toMove() == Seat{0} ? moveOf(mind, game, {}, seed) : AnyMove(Move::Pass));
        }
        return eventsOf<Cleared>(seenFrom<UnexplodedCow>(game)).front().piles[Seat{0}];
    }

    static std::optional<FileProblem::Cause> refusalOf(const char* game, const QByteArray& rules, int seats) {
        const QByteArray options = game == QByteArray("bandida") ? R"("lassos": 1, "lastCall": true)"
                                                                 : R"("specials": true, "cowsToWin": 3)";
        try {
            parseRecord(R"({"format": "gavestan", "version": 1, "deal": 1, "game": ")" + QByteArray(game) +
                        R"(", "rules": {)" + options + ", " + rules + R"(}, "seats": [)" +
                        QByteArray(R"({"name": "A"},)").repeated(seats).chopped(1) + "]}");
        } catch (const FileError& error) {
            return error.problem().cause;
        }
        return std::nullopt;
    }

    static SetUp tableOf(const GameKind& game, int people) {
        SetUp setUp;
        setUp.setGame(game);
        setUp.setSeatCount(std::max(people, 2));
        for (const Seat chair : allSeats(people)) {
            setUp.seat(chair, Person::newGuest(numberOf(chair) + 1, Portrait::Sun));
        }
        setUp.playInSides(true);
        return setUp;
    }

    static int peopleOn(Side side, const SetUp& setUp) { return playersAt(setUp).peopleOn(side).size(); }

private slots:
    void aSeatSeesItsPartnersCardsAndNoRivals() {
        const PlayedGame game = piles(sidesOf(3, 2), "1 2 3 4", "1");
        for (const Seat viewer : allSeats(5)) {
            const auto view = seenFrom<unexploded_cow::UnexplodedCow>(game, Viewpoint::of(viewer));
            for (const Seat owner : allSeats(5)) {
                QCOMPARE(knownCards(view.now.hands[owner]).size() + knownCards(view.now.piles[owner]).size(),
                         view.sides[viewer] == view.sides[owner] ? 4 : 0);
            }
            QCOMPARE(view.legal.empty(), viewer != Seat{1});
        }
    }

    void partnersWhoTieWinAndRivalsWhoTieDoNot() {
        const QString hands = "5 1 1 1 4 5 2 2 5 3 3 3 1 2 2 3";
        QCOMPARE(piles(sidesOf(2, 2), hands, "5 4 5 pass pass pass pass").standings()[Seat{2}].score, 1);
        QCOMPARE(piles(sidesOf(2, 2), hands, "5 5 5 pass pass pass pass").standings()[Seat{2}].score, 0);
    }

    void theSmallerSideWinsWithFewerCowsAndTheRainbowTakesTwoFromThePasture() {
        const PlayedGame game = piles(sidesOf(1, 2), "8", "8 pass pass pass", {Weather::Rainbow});
        QVERIFY(!game.toMove());
        QVERIFY(winners(game.standings()) == Seats{Seat{0}});
        QCOMPARE(game.standings()[Seat{1}].rank, 2);
    }

    void aSideSharesItsLassosAndADrawCountsHalf() {
        const auto thefts = [](const Options& options, const QString& moves) {
            return staged(bandida::kind(), options, 4, "1", moves, {.sides = sidesOf(2, 2)});
        };
        // Seat 1 throws both, and so seat 3 is not asked.
        const PlayedGame spent =
            thefts({1, true}, "steal challenge leave leave leave steal challenge leave steal");
        QVERIFY(seenFrom<bandida::Bandida>(spent).now.phase == bandida::Phase::StealOrLeave);

        const Standings drawn = thefts({1, false}, QString("leave ").repeated(12)).standings();
        QVERIFY(winners(drawn).empty());
        QCOMPARE(shareOfTheWin(drawn, Seat{3}), 0.5);
    }

    void aRecordWithATableThatTheRulesLackIsRefused() {
        using enum FileProblem::Cause;
        QVERIFY(!refusalOf("unexploded-cow", R"("sides": [1, 1, 0, 1, 0])", 5));
        QVERIFY(!refusalOf("bandida", R"("sides": [1, 0, 1, 0], "headStart": [0, 0, 0, 0])", 4));
        QVERIFY(refusalOf("unexploded-cow", R"("sides": [0, 0, 0, 1])", 4) == NoSuchSides);
        QVERIFY(refusalOf("unexploded-cow", R"("sides": [0, 1])", 2) == NoSuchSides);
        QVERIFY(refusalOf("unexploded-cow", R"("sides": [])", 4) == NotOneForEachSeat);
        QVERIFY(refusalOf("unexploded-cow", R"("sides": [0, 1, 2])", 3) == OutOfRange);
        QVERIFY(refusalOf("bandida", R"("sides": [0, 0, 1, 1])", 4) == SidesMustAlternate);
        QVERIFY(refusalOf("bandida", R"("sides": [0, 1, 0, 1], "headStart": [1, 0, 0, 0])", 4) ==
                SidesWithClovers);
    }

    void fromMediumUpABotSparesAPersonsPile() {
        // The person in seat 2 has 15, and both rivals have passed on one card.
        const PlayedGame game =
            piles(sidesOf(2, 2), "1 2 bomb12 bomb13 3 3 3 4 8 7 1 1 3 4 4 4", "1 3 8 3 2 pass 7 pass");
        for (const Level level : {Level::Medium, Level::Hard, Level::Expert}) {
            for (const Character character : allCharacters) {
                QVERIFY(!unexploded_cow::liveBomb(
                    pileOf({level, character}, game, static_cast<std::uint32_t>(character)), Weather::Sun));
            }
        }
    }

    void fromMediumUpABotKeepsItsGoodCardsWhenAPersonIsSureToWin() {
        // The person has 8 under a Defuser, and the rival has passed with no card.
        const PlayedGame open = piles(sidesOf(2, 1), "1 2 7 8 3 3 3 4 8 defuser 7 5", "1 pass 8 2 defuser");
        for (const Level level : {Level::Medium, Level::Hard, Level::Expert}) {
            QVERIFY(!pileOf(level, open, 0).contains(unexploded_cow::Card::Eight));
        }
    }

    void aBotDoesNotLeaveTheWinToAPersonWhoHasNotPlayedYet() {
        const PlayedGame game = piles(sidesOf(2, 2), "7 5 1 1 2 2 2 3 8 8 8 defuser 3 3 4 4");
        for (const Level level : {Level::Medium, Level::Hard, Level::Expert}) {
            PlayedGame played = std::get<PlayedGame>(PlayedGame::replay(game.transcript()));
            QVERIFY(!played.play(moveOf(level, played)));
            for (const auto card :
                 {unexploded_cow::Card::Two, unexploded_cow::Card::Eight, unexploded_cow::Card::Four}) {
                QVERIFY(!played.play(AnyMove(play(card))));
            }
            QVERIFY(moveOf(level, played) != AnyMove(unexploded_cow::Move::Pass));
        }
    }

    void eachLevelsSideBeatsTheOneBelow() {
        for (const GameKind* kind : allGames()) {
            const auto share = [&](Bot first, Bot second) {
                return runArena(arenaOfSides(*kind, sidesOf(2, 2), first, second, 120)).wins.front();
            };
            QCOMPARE_GT(share(Level::Medium, Level::Easy), 0.6);
            QCOMPARE_GT(share(Level::Hard, Level::Medium), 0.55);
            QCOMPARE_GT(share(Level::Hard, Yardstick::Greedy), 0.8);
        }
    }

    void theSetUpPutsThePeopleTogether() {
        const QList<SideSizes> sizes{{2, 2}, {2, 2}, {2, 2}, {3, 3}, {4, 2}, {3, 3}, {3, 3}};
        for (int people = 0; people <= mostSeats; ++people) {
            const SetUp setUp = tableOf(unexploded_cow::kind(), people);
            QVERIFY(setUp.sides().sizes() == sizes.at(people));
            QCOMPARE(peopleOn(Side::First, setUp), std::min(people, sizes.at(people).larger));
            QCOMPARE(setUp.peopleCount(), people);
        }
        QVERIFY(bandida::kind().facts().sideTables.allow(tableOf(bandida::kind(), 2).sides()));
        QCOMPARE(peopleOn(Side::First, tableOf(bandida::kind(), 2)), 2);
    }

    void aNewcomerJoinsTheFamilyAndSoDoesAChangeOfGame() {
        SetUp setUp = tableOf(unexploded_cow::kind(), 1);
        for (const int people : {2, 3, 4}) {
            setUp.welcome(setUp.sides().seatsOn(Side::Second).front(),
                          Person::newGuest(people, Portrait::Sun));
            QVERIFY(setUp.canBePlayed());
            QCOMPARE(peopleOn(Side::First, setUp), people);
        }
        setUp.setGame(bandida::kind());
        QCOMPARE(peopleOn(Side::First, setUp), 2);
        setUp.setGame(unexploded_cow::kind());
        QCOMPARE(peopleOn(Side::First, setUp), 4);
    }

    void theSetUpKeepsToTablesThatExist() {
        SetUp setUp = tableOf(unexploded_cow::kind(), 2);
        for (const int chairs : {5, 6, 5, 4, 3}) {
            setUp.setSeatCount(chairs);
            QVERIFY(setUp.canBePlayed());
            QCOMPARE(peopleOn(Side::First, setUp), 2);
        }
        QVERIFY(!setUp.allowsSeatCount(2));
        setUp.setGame(bandida::kind());
        QCOMPARE(setUp.seatCount(), 4);

        setUp.moveAcross(Seat{2});
        QVERIFY(!setUp.canBePlayed());
        setUp.moveAcross(Seat{1});
        setUp.alternateSides();
        QVERIFY(bandida::kind().facts().sideTables.allow(setUp.sides()));
        QCOMPARE(peopleOn(Side::Second, setUp), 1);
    }

    void aMatchKeepsItsSidesAndNobodyHasClovers() {
        Players players = playersAt(tableOf(bandida::kind(), 2));
        Player child = players[Seat{0}];
        child.clovers = Clovers::Two;
        players.replace(Seat{0}, child);
        QVERIFY(players.headStart() == HeadStart());

        Random random{1};
        const RecordedSeats seats({{"A"}, {"B"}, {"C"}, {"D"}}, {}, players.sides());
        const LoadedGame first =
            playedOut(newGame(bandida::kind(), {1, true}, seats, {.winsNeeded = 2}).record, random);
        const Record next = parseRecord(formatRecord(nextGame(first, seats).record)).record;
        QVERIFY(next.transcript.sides == players.sides());
        QCOMPARE(next.match->wins[Seat{0}], next.match->wins[Seat{2}]);
        QCOMPARE(next.match->wins[Seat{0}] + next.match->wins[Seat{1}], 1);
    }

    void keepingItCloseFollowsTheFamilyAsOne() {
        const QTemporaryDir folder;
        Settings settings(folder.path());
        People& people = settings.people();
        Players players = playersFor({std::nullopt, Mind(Strength(newcomersRung), {}), std::nullopt,
                                      Mind(Strength(newcomersRung), {}), Mind(Strength(newcomersRung), {})},
                                     settings.setUp(), people);
        players.setSides(sidesOf(3, 2));
        const GameKind& kind = unexploded_cow::kind();
        const auto isAnimal = [&](Seat seat) { return players.sides()[seat] == Side::Second ? 1 : 0; };
        noteRecentResults(people, players, kind, rankSeats(5, isAnimal, isAnimal, players.sides()));

        const Players next = matchedToPeople(players, people, kind);
        QVERIFY(next[Seat{1}].bot->rung() < newcomersRung);
        QVERIFY(next[Seat{4}].bot->level() == Level::Hard);
        players.setSides({});
        QVERIFY(matchedToPeople(players, people, kind)[Seat{1}].bot->rung() == newcomersRung);
    }
};

GAVESTAN_SUITE(sides, SidesTest)

} // namespace gavestan::test

#include "sides_test.moc"
