#include "core/game/registry.h"
#include "core/records/record_reader.h"
#include "tests/support/table_checks.h"
#include "tests/support/test_main.h"
#include "ui/words/record_seats.h"

#include <QRegularExpression>
#include <QTest>

namespace gavestan::test {

class WholeGamesTest : public Suite {
    Q_OBJECT

    /// `chairs` has a P for each person and a B for each bot.
    static Players playersFrom(const QString& chairs) {
        QList<std::optional<Mind>> levels;
        for (const QChar chair : chairs) {
            levels.append(chair == u'P' ? std::nullopt : std::optional(Level::Medium));
        }
        People people;
        return guestsAndBots(levels, people);
    }

private slots:
    void playsFromTheDealToTheWinner_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("chairs");
        QTest::addColumn<bool>("booklet");
        const auto row = [](const char* game, const char* language, const char* chairs, bool booklet) {
            QTest::addRow("%s %s %s%s", game, language, chairs, booklet ? " booklet" : "")
                << game << language << chairs << booklet;
        };
        for (const char* language : {"en", "fa"}) {
            row("bandida", language, "PB", false);
            row("bandida", language, "BPBP", false);
            row("bandida", language, "PBB", true);
            row("unexploded-cow", language, "PBBB", false);
        }
        row("unexploded-cow", "en", "BP", true);
        row("unexploded-cow", "fa", "PBP", false);
        row("unexploded-cow", "fa", "PBBBBB", false);
        row("unexploded-cow", "en", "BBBBB", false);
    }

    void playsFromTheDealToTheWinner() {
        QFETCH(const QString, game);
        QFETCH(const QString, language);
        QFETCH(const QString, chairs);
        QFETCH(const bool, booklet);
        const AppFixture app({"--lang", language, "--pace", "instant"});
        const TableWatch watch(app);
        Random random{static_cast<std::uint64_t>(chairs.size()), language == "fa" ? 1U : 0U};
        app.deal(*findGame(game.toStdString()), playersFrom(chairs), random.below(1000),
                 booklet ? Preset::Booklet : Preset::Family);
        app.playOut();
        for (int acts = 0; !app.isOver(); ++acts) {
            QVERIFY2(acts < 1000, "the game goes nowhere");
            QVERIFY(!app.table().line().isEmpty());
            app.act(random);
        }
        QCOMPARE(watch.firstDifference(), "");
        QCOMPARE_GT(watch.checks(), static_cast<int>(app.session().moveCount()));

        static const QRegularExpression persianLetter(QStringLiteral(R"([\x{0600}-\x{06FF}])"));
        static const QRegularExpression latinLetter(QStringLiteral("[A-Za-z0-9%]"));
        const LogModel& log = app.table().log();
        for (int row = 0; row < log.rowCount(); ++row) {
            const QString sentence = log.index(row).data().toString();
            QVERIFY2(!sentence.contains(language == "fa" ? latinLetter : persianLetter),
                     qPrintable(sentence));
        }

        const Options options = app.session().options();
        app.settings().set(&Preferences::pace, Pace::Normal);
        app.click("again");
        QVERIFY(app.session().toMove());
        QVERIFY(app.session().options() == options);
    }

    void aRecordGoesOnWhereItStopped() {
        const AppFixture app(
            {"--pace", "instant", "--lang", "en", sourcePath("tests/fixtures/version-1.gavestan")});
        app.playOut();
        QCOMPARE(app.session().moveCount(), 3U);
        QCOMPARE(bareName(app.session().players()[Seat{0}]), "سارا");
        QCOMPARE(differenceFromView(app), "");
    }

    void theResultsNameTheTieBreak_data() {
        QTest::addColumn<QString>("note");
        QTest::newRow("bandida-tie-on-cows") << "has more cows";
        QTest::newRow("bandida-tie-on-time") << "got there first";
        QTest::newRow("bandida-standstill-draw") << "Standstill";
    }

    void theResultsNameTheTieBreak() {
        QFETCH(const QString, note);
        const Record record =
            readRecord(sourcePath(QStringLiteral("tests/cases/%1.gavestan").arg(QTest::currentDataTag())))
                .record;
        const AppFixture app({"--lang", "en"});
        app.deal(record.transcript, personAndBots(record.transcript.seatCount));
        QVERIFY(app.isOver());
        const PlayController& controller = app.controller();
        const QString notes =
            controller.game()
                .wording.resultNotes(controller.narration().view(), controller.session().players())
                .join(u' ');
        QVERIFY2(notes.contains(note), qPrintable(notes));
    }

    void theFlagsDealAtOnce() {
        const AppFixture app({"--game", "unexploded-cow", "--rules", "booklet", "--deal", "۱۴۰۵", "--seats",
                              "hard,human,easy"});
        const GameSession& session = app.session();
        QVERIFY(session.options() == (Options{false, 3}));
        QVERIFY(session.players().people() == Seats{Seat{1}});
        QVERIFY(session.players()[Seat{0}].bot == Level::Hard);
        const PlayedGame expected({&session.kind(), session.options(), 3, DealNumber{1405}});
        const Presenter& presenter = app.controller().game().presenter;
        QVERIFY(presenter.picture(*session.view(Viewpoint::of(Seat{1}))) ==
                presenter.picture(*expected.view(Viewpoint::of(Seat{1}))));
    }

    void aBadFileIsExplainedAtTheHomeScreen() {
        const AppFixture app({sourcePath("LICENSE")});
        QVERIFY(app.find<Dialog>());
        app.click("done");
        QVERIFY(app.find("set-up"));
    }
};

GAVESTAN_SUITE(whole_games, WholeGamesTest)

} // namespace gavestan::test

#include "whole_games_test.moc"
