#include "core/game/registry.h"
#include "core/records/record_reader.h"
#include "core/session/free_play.h"
#include "core/session/game_session.h"
#include "core/session/lesson_mode.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/support/whole_game.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QThreadPool>

namespace gavestan::test {

/// The turn loop, with no widget and no animation.
class SessionTest : public Suite {
    Q_OBJECT

    using Phase = GameSession::Phase;
    using Reason = Rejection::Reason;

    /// Keeps its requests, and answers only when the test says so.
    struct PuppetAgent : SeatAgent {
        void ask(const MoveRequest& request) override { requests.append(request); }
        void cancel() override { ++cancellations; }
        void answer(const MoveRequest& request) {
            emit answered(request.ticket, {request.view->legal.front()});
        }

        QList<MoveRequest> requests;
        int cancellations = 0;
    };

    /// Answers at once, with the first legal move.
    struct HastyAgent : SeatAgent {
        void ask(const MoveRequest& request) override {
            emit answered(request.ticket, {request.view->legal.front()});
        }
    };

    static std::shared_ptr<const GameMode> freePlay() { return std::make_shared<FreePlay>(); }

    static Players bots(int count) {
        People nobody;
        return playersFor(QList<std::optional<Mind>>(count, Level::Medium), SetUp(), nobody);
    }

    /// A person in seat 0, and bots in the others.
    static Players saraAndBots(int count) {
        Players players = bots(count);
        players.replace(Seat{0}, Player::of({"s", "Sara"}));
        return players;
    }

    static QList<RecordSeat> seats(int count) {
        QList<RecordSeat> seats(count, {"Kakoli", "medium"});
        seats.first() = {"Sara"};
        return seats;
    }

    /// Seat 0 begins.
    static LoadedGame dealt(std::string_view game, int seatCount) {
        const GameKind& kind = *findGame(game);
        return load({{&kind, kind.preset(Preset::Family, seatCount), seatCount, DealNumber{7}, Seat{0}},
                     seats(seatCount),
                     BotSeed{}});
    }

    template <class Agent>
    static Agent& seatAgent(GameSession& session, Seat seat) {
        auto agent = std::make_unique<Agent>();
        Agent& seated = *agent;
        session.setAgent(seat, std::move(agent));
        return seated;
    }

    /// Proceeds, and lets the bots answer, until the game is over or waits for somebody else.
    static void run(GameSession& session) {
        while (session.phase() == Phase::Showing) {
            session.proceed();
            jobPool()->waitForDone();
            QCoreApplication::processEvents();
        }
    }

private slots:
    void aWholeGameIsPlayedAndFiled_data() {
        QTest::addColumn<QString>("game");
        for (const GameKind* kind : allGames()) {
            QTest::newRow(qPrintable(toQString(kind->facts().id))) << toQString(kind->facts().id);
        }
    }

    void aWholeGameIsPlayedAndFiled() {
        QFETCH(const QString, game);
        const QTemporaryDir folder;
        GameKeeper keeper(folder.path());
        GameSession session(dealt(game.toStdString(), 3), saraAndBots(3), freePlay(), &keeper);
        const QSignalSpy moves(&session, &GameSession::moved);
        const QSignalSpy ends(&session, &GameSession::finished);
        seatAgent<HastyAgent>(session, Seat{0});
        run(session);
        QVERIFY(session.phase() == Phase::Over);
        QCOMPARE(ends.size(), 1);
        QCOMPARE(static_cast<std::size_t>(moves.size()), session.moveCount());
        keeper.finishSaving();
        const QStringList filed = keeper.folder().filesOn(DataFolder::Shelf::Finished);
        QVERIFY(readRecord(filed.at(0)).record == session.finishedGame().record);
    }

    void aMatchIsPlayedToItsEndWithTheSameAgents() {
        LoadedGame first = dealt("bandida", 2);
        first.record.match = Match{.winsNeeded = 3};
        GameSession session(std::move(first), saraAndBots(2), freePlay());
        seatAgent<HastyAgent>(session, Seat{0});
        int games = 1;
        for (run(session); !matchAfter(session.finishedGame())->isOver(); run(session)) {
            QVERIFY(session.startNext(seats(2), session.players()));
            QCOMPARE(session.match()->game, ++games);
        }
        QCOMPARE_GE(games, 3);
    }

    void undoAsksAgainAndTheSameMovesBringTheSameReplies() {
        GameSession session(dealt("unexploded-cow", 3), saraAndBots(3), freePlay());
        auto& sara = seatAgent<PuppetAgent>(session, Seat{0});
        run(session);
        sara.answer(sara.requests.last());
        run(session);
        const auto before = sara.requests.last().view;

        session.undo(Seat{0});
        run(session);
        QCOMPARE(sara.requests.last().ticket.moveNumber, 0U);
        QVERIFY(session.wasHelpedBy(Help::Undo));
        sara.answer(sara.requests.last());
        run(session);
        QVERIFY(static_cast<const ViewBasics&>(*sara.requests.last().view) == *before);

        session.undo(Seat{0});
        session.redo();
        QCOMPARE(session.view(Viewpoint::spectator())->eventCount, before->eventCount);
    }

    void anAgentGetsOnlyItsOwnSeatsView() {
        GameSession session(dealt("unexploded-cow", 3), saraAndBots(3), freePlay());
        const auto& sara = seatAgent<PuppetAgent>(session, Seat{0});
        run(session);
        QVERIFY(sara.requests.last().view->viewpoint == Viewpoint::of(Seat{0}));
    }

    void aMoveFromTheWrongSeatOrAgainstTheRulesIsRefused() {
        GameSession session(dealt("bandida", 2), saraAndBots(2), freePlay());
        auto& sara = seatAgent<PuppetAgent>(session, Seat{0});
        run(session);
        const MoveRequest request = sara.requests.last();
        const auto moves = [&](const QString& names) {
            return codesOf<AnyMove>(session.kind().facts().moveNames, names);
        };
        QVERIFY(session.submit(Seat{1}, request.ticket, moves("steal"))->reason == Reason::WrongSeat);
        for (const char* wrong : {"allow", "", "dance", "steal dance"}) {
            QVERIFY2(session.submit(Seat{0}, request.ticket, moves(wrong))->reason == Reason::AgainstTheRules,
                     wrong);
        }
        QCOMPARE(session.moveCount(), 0U);
        QVERIFY(!session.submit(Seat{0}, request.ticket, moves("steal")));
    }

    void anAgentThatAnswersTwiceMovesOnce() {
        GameSession session(dealt("unexploded-cow", 2), saraAndBots(2), freePlay());
        auto& sara = seatAgent<PuppetAgent>(session, Seat{0});
        run(session);
        const MoveRequest first = sara.requests.last();
        sara.answer(first);
        sara.answer(first);
        QCOMPARE(session.moveCount(), 1U);
        run(session);
        const std::size_t atHerNextTurn = session.moveCount();
        QVERIFY(session.submit(Seat{0}, first.ticket, sara.requests.last().view->legal)->reason ==
                Reason::OldTicket);
        QCOMPARE(session.moveCount(), atHerNextTurn);
    }

    void aLateAnswerIsRefusedEvenWhenItsMoveNumberHasComeRoundAgain() {
        GameSession session(dealt("bandida", 2), saraAndBots(2), freePlay());
        auto& sara = seatAgent<PuppetAgent>(session, Seat{0});
        run(session);
        const MoveRequest first = sara.requests.last();
        sara.answer(first);
        session.undo(Seat{0});
        run(session);
        sara.answer(first);
        QCOMPARE(session.moveCount(), 0U);

        const MoveRequest second = sara.requests.last();
        session.start(dealt("bandida", 2), session.players());
        run(session);
        sara.answer(second);
        QCOMPARE(session.moveCount(), 0U);
    }

    void anAgentThatNeverAnswersCanBeSwappedForABot() {
        GameSession session(dealt("bandida", 2), saraAndBots(2), freePlay());
        auto& sara = seatAgent<PuppetAgent>(session, Seat{0});
        run(session);
        session.proceed();
        QCOMPARE(sara.requests.size(), 1);

        Player standIn = session.players()[Seat{0}];
        standIn.bot = Level::Easy;
        session.setPlayer(Seat{0}, standIn);
        QCOMPARE(sara.cancellations, 1);
        sara.answer(sara.requests.last());
        QCOMPARE(session.moveCount(), 0U);
        run(session);
        QVERIFY(session.phase() == Phase::Over);
        QVERIFY(session.wasHelpedBy(Help::Takeover));
    }

    void anAgentThatIsSeatedInMidTurnIsAskedAtOnce() {
        GameSession session(dealt("bandida", 2), saraAndBots(2), freePlay());
        run(session);
        QCOMPARE(seatAgent<PuppetAgent>(session, Seat{0}).requests.size(), 1);
    }

    void queuedMovesAreMadeWithoutAskingUntilOneIsRefused() {
        GameSession session(
            load({staged(*findGame("unexploded-cow"), {true, 3}, 2, "1 2 3 4 5 6 7 8").transcript(),
                  seats(2)}),
            saraAndBots(2), freePlay());
        auto& sara = seatAgent<PuppetAgent>(session, Seat{0});
        seatAgent<HastyAgent>(session, Seat{1});
        run(session);
        emit sara.answered(sara.requests.last().ticket,
                           codesOf<AnyMove>(session.kind().facts().moveNames, "1 2 8 3"));
        run(session);
        QCOMPARE(sara.requests.size(), 2);
        QCOMPARE(session.moveCount(), 4U);
        QVERIFY(session.queuedFor(Seat{0}).empty());
    }

    void aHintThatComesAfterTheMoveIsDroppedAndCostsNothing() {
        GameSession session(dealt("unexploded-cow", 2), saraAndBots(2), freePlay());
        const QSignalSpy hints(&session, &GameSession::hinted);
        auto& sara = seatAgent<PuppetAgent>(session, Seat{0});
        run(session);
        session.askForHint();
        jobPool()->waitForDone();
        sara.answer(sara.requests.last());
        run(session);
        QCOMPARE(hints.size(), 0);
        QVERIFY(!session.wasHelpedBy(Help::Hint));
    }

    void aLessonTakesOnlyItsOwnMovesAndIsNotSaved() {
        Random random{3};
        const LoadedGame whole = playedOut(dealt("bandida", 2).record, random);
        const std::vector<AnyMove>& moves = whole.record.transcript.moves;
        std::vector<Answer> answers(moves.size());
        for (std::size_t move = 0; move < moves.size(); ++move) {
            answers[move] = {move, {moves[move]}};
        }
        const auto lesson = std::make_shared<LessonMode>(whole.record.transcript, answers);
        const QTemporaryDir folder;
        GameKeeper keeper(folder.path());
        GameSession session(lesson->opening(seats(2)), saraAndBots(2), lesson, &keeper);
        const auto& sara = seatAgent<PuppetAgent>(session, Seat{0});
        for (run(session); session.toMove(); run(session)) {
            const MoveRequest request = sara.requests.last();
            const AnyMove right = moves.at(request.ticket.moveNumber);
            for (const AnyMove other : request.view->legal) {
                QVERIFY(other == right ||
                        session.submit(Seat{0}, request.ticket, {other})->reason == Reason::NotInThisMode);
            }
            QVERIFY(!session.submit(Seat{0}, request.ticket, {right}));
        }
        QVERIFY(session.finishedGame().record.transcript == whole.record.transcript);
        QVERIFY(!session.startNext(seats(2), session.players()));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void leavingAGameCancelsItsThinking() {
        /// Bandida, with a bot that thinks until it is told to stop.
        struct Endless : GameKind {
            const GameKind& real = *findGame("bandida");
            mutable QSemaphore began;

            const GameFacts& facts() const override { return real.facts(); }
            const Coach& coach() const override { return real.coach(); }
            Options preset(Preset preset, int seats) const override { return real.preset(preset, seats); }
            std::unique_ptr<AnyState> start(const Options& options, const Terms& terms, int seats, Seat first,
                                            Dealer& dealer) const override {
                return real.start(options, terms, seats, first, dealer);
            }
            AnyMove greedyMove(const AnyView& view, Random& random) const override {
                return real.greedyMove(view, random);
            }
            AnyMove gentleMove(const AnyView& view, std::optional<Character> character) const override {
                return real.gentleMove(view, character);
            }
            const PuzzleRules* puzzles() const override { return nullptr; }
            Allowances allowances(int /*seatCount*/) const override { return {}; }
            AnyDecision decide(const AnyView& /*view*/, Level /*level*/,
                               std::optional<Character> /*character*/, Thinking& thinking) const override {
                began.release();
                while (true) {
                    thinking.stopIfCancelled();
                }
            }
        };
        const Endless kind;
        Record record = dealt("bandida", 2).record;
        record.transcript.kind = &kind;
        auto session = std::make_unique<GameSession>(load(record), bots(2), freePlay());
        session->proceed();
        kind.began.acquire();
        session.reset();
        QVERIFY(jobPool()->waitForDone(60'000));
    }
};

GAVESTAN_SUITE(session, SessionTest)

} // namespace gavestan::test

#include "session_test.moc"
