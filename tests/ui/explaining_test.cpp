#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/journey_play.h"
#include "tests/support/solo_steps.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/support/travels.h"

#include <QTest>

namespace gavestan::test {

/// Nothing puzzling goes unexplained, and nothing dull is asked.
class ExplainingTest : public Suite {
    Q_OBJECT

    /// The line that stays on the table at the showdown which these moves bring.
    static QString verdictOf(const QString& hands, const QString& moves, const Terms& terms = {}) {
        const PlayedGame game = staged(unexploded_cow::kind(), {true, 5}, 2, hands, moves, terms);
        QStringList told;
        for (const Phrase& sentence :
             Narration(uiOf(game.kind()), personAndBots(2), game.view(Viewpoint::spectator())).sentences()) {
            told.append(sentence());
        }
        return told.join(u'\n');
    }

    /// Both lassos are spent on the first two cows.
    static Transcript withNoLassosLeft() {
        return staged(bandida::kind(), {1, true}, 2, "1 1 1 1 1 1 2 2 2 2 3 3",
                      "steal challenge steal challenge")
            .transcript();
    }

    /// In a game of random moves at the stop. Empty if there is none.
    static QString goalThatTurnsBack(const Stop& stop, Random& random) {
        if (stop.puzzle) {
            return {};
        }
        const Record record = playedAt(stop, guestsFor(stop), allLike(Yardstick::Random), {}, random).record;
        Transcript opening = record.transcript;
        opening.moves.clear();
        opening.decks.resize(1);
        PlayedGame game = std::get<PlayedGame>(PlayedGame::replay(opening));
        Stars settled;
        for (const AnyMove move : record.transcript.moves) {
            std::ignore = game.play(move);
            const auto view = game.view(Viewpoint::spectator());
            for (std::size_t number = 0; const Goal& goal : stop.goals) {
                const bool hasTurned = goal.isMet(record, *view) != goal.mustBeKept;
                if (settled[number] && !hasTurned) {
                    return goal.words();
                }
                settled[number++] = hasTurned;
            }
        }
        return {};
    }

private slots:
    void aPileThatWinsAboveTheFuseSaysWhy() {
        const QString hands = "bomb14 2 2 2 8 7 defuser 5";
        QVERIFY(verdictOf(hands, "bomb14 8 pass 7 defuser pass").contains("A Defuser saved the pile."));
        QVERIFY(!verdictOf(hands, "bomb14 8 pass defuser pass").contains("saved the pile"));
        QVERIFY(verdictOf(hands, "bomb14 8 pass 5 pass", {.headStart = cloversFor(Seat{1}, Clovers::Three)})
                    .contains("Bombs ignore"));
    }

    void everyLessonEndsOnAPlainWin() {
        for (const GameUi& game : allGameUis()) {
            for (const Lesson* lesson : {&game.lesson, game.weatherLesson, game.sidesLesson}) {
                const PlayedGame end =
                    std::get<PlayedGame>(PlayedGame::replay(lesson->transcript(game.kind)));
                for (const Seat rival :
                     without(allSeats(lesson->seatCount), lesson->sides.partyOf(Seat{0}))) {
                    QCOMPARE_GT(end.standings()[Seat{0}].score, end.standings()[rival].score);
                }
            }
        }
    }

    void aCowThatNobodyCanLassoIsStolenByItselfAtAPaceThatCanBeFollowed() {
        const AppFixture app({"--lang", "en"});
        app.deal(withNoLassosLeft(), Players({person("Sara"), person("Dara")}));
        const std::size_t before = app.session().moveCount();
        QVERIFY(app.table().line().contains("this cow is yours"));
        app.pass(1000);
        QCOMPARE(app.session().moveCount(), before);
        app.playOut();
        QVERIFY(app.isOver());
    }

    void undoGoesBackPastTheMovesThatMadeThemselves() {
        const AppFixture app({"--lang", "en"});
        app.deal(withNoLassosLeft(), personAndBots(2));
        while (app.session().moveCount() < 7) {
            app.pass(60'000);
        }
        app.click("undo");
        QCOMPARE(app.session().moveCount(), 3U);
        QVERIFY(app.turn().isAsking());
    }

    void aGameWhoseWinnerIsCertainCanBeRunToItsEnd() {
        const AppFixture app(instantFlags());
        int offers = 0;
        for (int deal = 0; deal < 12; ++deal) {
            app.deal(bandida::kind(), Players({person("Sara"), person("Dara")}), deal);
            Random random{static_cast<std::uint64_t>(deal)};
            for (app.playOut(); !app.isOver() && app.find("run-to-the-end") == nullptr;) {
                app.act(random);
            }
            if (const std::optional<Seat> winner = app.controller().certainWinner()) {
                ++offers;
                app.click("run-to-the-end");
                app.playOut();
                QVERIFY(app.isOver());
                QVERIFY(hasWon(app.session().view(Viewpoint::spectator())->standings, *winner));
            }
        }
        QCOMPARE_GE(offers, 2);
    }

    void aStopsGoalsLightUpAsTheyAreMet() {
        seedNewGames(18);
        const AppFixture app(instantFlags());
        for (const char* button : {"journey", "stop-1", "go-on", "play-stop"}) {
            app.click(button);
        }
        QCOMPARE(described(app, "goals").count("Not yet"), 3);
        app.click("goals");
        app.click("done");
        playWell(app);
        for (int goal = 0; const GoalStanding& standing : app.controller().goals()) {
            QCOMPARE(described(app, "goal-" + QString::number(goal++)) == "A new star!",
                     standing.state == GoalStanding::State::Met);
        }
        QVERIFY(described(app, "goals").contains("Star earned"));
    }

    void aPuzzleStopShowsTheStarThatItIsPlayedFor() {
        seedNewGames(18);
        AppFixture app(instantFlags());
        travel(app, 1);
        app.restart(instantFlags());
        for (const char* button : {"journey", "stop-2", "play-stop"}) {
            app.click(button);
        }
        QCOMPARE(described(app, "goals"), "Solve the puzzle: Not yet");
        answerRightly(app);
        QCOMPARE(described(app, "goals"), "Solve the puzzle: Star earned");

        app.click("again");
        app.playOut();
        app.click("hint");
        app.click("think");
        QCOMPARE(described(app, "goals"), "Solve a new one with no hint: Not in this game");
        answerRightly(app);
        app.click("again");
        QCOMPARE(described(app, "goals"), "Solve a new one with no hint: Not yet");
        answerRightly(app);

        app.click("again");
        QCOMPARE(described(app, "goals"), "Solve a harder one at the first try: Not yet");
        answerWrongly(app);
        app.click("again");
        QCOMPARE(described(app, "goals"), "Solve a harder one at the first try: Not in this game");
    }

    void aGoalThatHasLitStaysLitAndOneThatIsLostStaysLost() {
        Random random{1};
        for (const Stop* stop : stopsOn(Road::AfterTheFox)) {
            QCOMPARE(goalThatTurnsBack(*stop, random), "");
        }
        for (const Stop* stop : stopsOn(Road::Home)) {
            QCOMPARE(goalThatTurnsBack(*stop, random), "");
        }
    }

    void theHostSpeaksOfWhatHappened() {
        const PlayedGame lassoed =
            staged(bandida::kind(), {2, true}, 2, "1 1 1 1 1 3", "steal allow steal challenge");
        QVERIFY(story().praise(*lassoed.view(Viewpoint::spectator()))().contains("golden cow flew"));

        Random random{1};
        for (const std::size_t stop : {0, 2}) {
            const Stop& table = *stopsOn(Road::AfterTheFox).at(stop);
            QSet<QString> lines;
            for (int games = 0; games < 20; ++games) {
                const LoadedGame game = playedAt(table, guestsFor(table), allLike(Level::Medium), {}, random);
                lines.insert(textOf(story().praise(*game.played.view(Viewpoint::spectator()))));
            }
            QCOMPARE_GE(lines.size(), 4);
        }
    }
};

GAVESTAN_SUITE(explaining, ExplainingTest)

} // namespace gavestan::test

#include "explaining_test.moc"
