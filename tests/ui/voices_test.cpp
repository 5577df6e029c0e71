#include "core/game/registry.h"
#include "tests/support/app_fixture.h"
#include "tests/support/test_main.h"
#include "ui/kit/text.h"

#include <QTest>

namespace gavestan::test {

class VoicesTest : public Suite {
    Q_OBJECT

    static QString remarkOf(const AppFixture& app, Seat seat) {
        return app.table().seats().index(numberOf(seat)).data(SeatModel::RemarkRole).toString();
    }

    /// All that is said at the table in one whole game.
    static QStringList overheard(const AppFixture& app, const GameKind& kind, int deal) {
        QStringList remarks;
        QString last;
        const QObject listener;
        connect(&app.table().seats(), &SeatModel::dataChanged, &listener, [&] {
            QString now;
            for (const Seat seat : allSeats(app.table().seats().rowCount())) {
                now += remarkOf(app, seat);
            }
            if (std::exchange(last, now) != now && !now.isEmpty()) {
                remarks.append(now);
            }
        });
        app.deal(kind, personAndBots(3), deal);
        for (Random random{1}; !app.isOver(); app.playOut()) {
            app.act(random);
        }
        return remarks;
    }

    static void tap(const AppFixture& app, Seat seat) {
        app.click(app.pointAt(app.screen().view().tableLayout().seats[seat].portrait.center()));
    }

private slots:
    void eachAnimalHasItsOwnLinesForEveryCueAndTheyFit() {
        const AppFixture app({});
        for (const Language language : {Language::English, Language::Persian}) {
            const ReaderScope reader({language});
            QSet<QString> heard;
            std::vector<Portrait> speakers(botPortraits.begin(), botPortraits.end());
            speakers.push_back(Portrait::Fox);
            for (const Portrait speaker : speakers) {
                const bool isTheFox = speaker == Portrait::Fox; // which has no record to speak of
                QCOMPARE_GE(linesOf(speaker).size(), isTheFox ? 26U : 30U);
                std::set<Cue> cues;
                for (const VoiceLine& line : linesOf(speaker)) {
                    const QString words =
                        spoken(line, person("مامان‌بزرگ"), {.ahead = 12, .behind = 10})();
                    QVERIFY2(!heard.contains(words) && !words.contains(u'%'), qPrintable(words));
                    QVERIFY2(fittedSize(words, {196, 60}, 21) >= 16, qPrintable(words));
                    heard.insert(words);
                    cues.insert(line.cue);
                }
                QCOMPARE(cues.size(), static_cast<std::size_t>(isTheFox ? Cue::Tap : Cue::Level) + 1);
            }
        }
    }

    void aNameThatLooksLikeAPlaceholderStaysAName() {
        const AppFixture app({"--lang", "en"});
        const QString words = spoken({Cue::Ahead, "%2–%3, %1"}, person("%2"), {.ahead = 1, .behind = 4})();
        QVERIFY2(words.startsWith("4–1") && words.contains("%2"), qPrintable(words));
    }

    void botsSpeakAFewTimesAGameAndNeverRepeat() {
        const AppFixture app({"--lang", "en"});
        for (const GameKind* kind : allGames()) {
            for (int deal = 1; deal <= 3; ++deal) {
                QStringList remarks = overheard(app, *kind, deal);
                QCOMPARE_GE(remarks.size(), 2);
                QCOMPARE_LE(remarks.size(), 2 * Banter::mostRemarksOfABot);
                QCOMPARE(remarks.removeDuplicates(), 0);
            }
        }
    }

    void aTappedBotAnswersUnlessHushed() {
        const AppFixture app({"--lang", "fa"});
        app.deal(*findGame("bandida"), personAndBots(3), 1);
        app.playOut();
        tap(app, Seat{2});
        QVERIFY(!remarkOf(app, Seat{2}).isEmpty());
        tap(app, Seat{0});
        QVERIFY(remarkOf(app, Seat{0}).isEmpty());

        app.click("settings");
        app.click("bots-talk-1");
        app.press(Qt::Key_Escape);
        tap(app, Seat{2});
        QVERIFY(remarkOf(app, Seat{2}).isEmpty());
        QCOMPARE(overheard(app, *findGame("bandida"), 2), QStringList());
    }

    void aBotKnowsItsRecordAgainstAPerson() {
        const AppFixture app({"--lang", "en"});
        const Players players = personAndBots(2);
        Standings saraWon;
        saraWon[Seat{0}].rank = 1;
        saraWon[Seat{1}].rank = 2;
        Meetings meetings;
        meetings.count(players, saraWon);
        meetings.count(players, saraWon);
        Banter banter;
        banter.setMeetings(meetings);
        banter.beginGame(BotSeed{1});
        QStringList remarks;
        while (const std::optional<Remark> remark = banter.whenTapped(Seat{1}, players)) {
            remarks.append(remark->words());
        }
        QCOMPARE(remarks.filter("Sara").size(), 1);
        QCOMPARE(remarks.filter("leads 2–0").size(), 1);
    }
};

GAVESTAN_SUITE(voices, VoicesTest)

} // namespace gavestan::test

#include "voices_test.moc"
