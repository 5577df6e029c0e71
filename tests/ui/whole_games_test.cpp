#include "core/games.h"
#include "core/store/record_reader.h"
#include "tests/support/test_main.h"
#include "tests/ui/table_checks.h"
#include "ui/model/casting.h"

#include <QRegularExpression>
#include <QTest>

namespace gavestan::test {

class WholeGamesTest : public QObject {
    Q_OBJECT

    /// `chairs` has a P for each person and a B for each bot.
    static Cast castFrom(const QString& chairs) {
        QList<std::optional<Level>> levels;
        for (const QChar chair : chairs) {
            levels.append(chair == u'P' ? std::nullopt : std::optional(Level::Medium));
        }
        return castFor(levels, SetUp());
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
        Sitting sitting({"--lang", language, "--pace", "instant"});
        const TableWatch watch(sitting);
        Random random{static_cast<std::uint64_t>(chairs.size()), language == "fa" ? 1U : 0U};
        sitting.deal(*findGame(game.toStdString()), castFrom(chairs), random.below(1000),
                     booklet ? Preset::Booklet : Preset::Family);
        sitting.playOut();
        for (int acts = 0; !sitting.isOver(); ++acts) {
            QVERIFY2(acts < 1000, "the game goes nowhere");
            QVERIFY(!sitting.table().line().isEmpty());
            sitting.act(random);
        }
        QCOMPARE(watch.firstDifference(), "");
        QCOMPARE_GT(watch.checks(), static_cast<int>(sitting.director().host().moveCount()));

        static const QRegularExpression persianLetter(QStringLiteral(R"([\x{0600}-\x{06FF}])"));
        static const QRegularExpression latinLetter(QStringLiteral("[A-Za-z0-9%]"));
        const LogModel& log = sitting.table().log();
        for (int row = 0; row < log.rowCount(); ++row) {
            const QString sentence = log.index(row).data().toString();
            QVERIFY2(!sentence.contains(language == "fa" ? latinLetter : persianLetter),
                     qPrintable(sentence));
        }

        const Options options = sitting.director().host().options();
        sitting.settings().set(&Preferences::pace, Pace::Normal);
        sitting.click("again");
        QVERIFY(sitting.director().host().toMove());
        QVERIFY(sitting.director().host().options() == options);
    }

    void aRecordGoesOnWhereItStopped() {
        const Sitting sitting(
            {"--pace", "instant", "--lang", "en", sourcePath("tests/fixtures/version-1.gavestan")});
        sitting.playOut();
        QCOMPARE(sitting.director().host().moveCount(), 3U);
        QCOMPARE(sitting.director().host().cast().bareName(Seat{0}), "سارا");
        QCOMPARE(differenceFromView(sitting), "");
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
        Sitting sitting({"--lang", "en"});
        sitting.deal(record.transcript, personAndBots(record.transcript.seatCount));
        QVERIFY(sitting.isOver());
        const Director& director = sitting.director();
        const QString notes =
            director.game().wording.resultNotes(director.script().view(), director.host().cast()).join(u' ');
        QVERIFY2(notes.contains(note), qPrintable(notes));
    }

    void theFlagsDealAtOnce() {
        const Sitting sitting({"--game", "unexploded-cow", "--rules", "booklet", "--deal", "۱۴۰۵", "--seats",
                               "hard,human,easy"});
        const GameHost& host = sitting.director().host();
        QVERIFY(host.options() == (Options{false, 3}));
        QVERIFY(host.cast().people() == Seats{Seat{1}});
        QVERIFY(host.cast()[Seat{0}].bot == Level::Hard);
        const PlayedGame expected({&host.kind(), host.options(), 3, DealNumber{1405}});
        const Presenter& presenter = sitting.director().game().presenter;
        QVERIFY(presenter.picture(*host.view(Viewpoint::of(Seat{1}))) ==
                presenter.picture(*expected.view(Viewpoint::of(Seat{1}))));
    }

    void aBadFileIsExplainedAtTheHomeScreen() {
        const Sitting sitting({sourcePath("LICENSE")});
        QVERIFY(sitting.find<Sheet>());
        sitting.click("done");
        QVERIFY(sitting.find("play"));
    }
};

GAVESTAN_SUITE(whole_games, WholeGamesTest)

} // namespace gavestan::test

#include "whole_games_test.moc"
