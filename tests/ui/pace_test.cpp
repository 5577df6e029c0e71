#include "core/game/registry.h"
#include "tests/support/app_fixture.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "ui/kit/button.h"

#include <QTest>

namespace gavestan::test {

/// How long people wait at the normal pace, by the lengths that the queue gives its steps.
class PaceTest : public Suite {
    Q_OBJECT

    /// Adds up the time that the queue's clock is set to run for.
    class Stopwatch : public QObject {
    public:
        explicit Stopwatch(const AppFixture& app) {
            const auto* clock = app.screen().queue().findChild<QAbstractAnimation*>();
            connect(clock, &QAbstractAnimation::stateChanged, this,
                    [this, clock, &app](QAbstractAnimation::State state) {
                        if (state == QAbstractAnimation::Running) {
                            (app.table().isOnStage() ? inShowdown : elsewhere) += clock->duration();
                        }
                    });
        }

        int inShowdown = 0;
        int elsewhere = 0;
    };

private slots:
    void sixSeatsSoonReachAShortShowdown() {
        const AppFixture app({"--lang", "en"});
        Stopwatch watch(app);
        int longestWait = 0;
        int longestShowdown = 0;
        int showdowns = 0;
        for (int deal = 1; deal <= 3; ++deal) {
            Random random{static_cast<std::uint64_t>(deal)};
            app.deal(*findGame("unexploded-cow"), personAndBots(6), deal);
            for (app.playOut(); !app.isOver();) {
                const bool wasAsked = app.turn().isAsking();
                watch.inShowdown = watch.elsewhere = 0;
                app.act(random);
                if (wasAsked && app.table().isOnStage()) {
                    ++showdowns;
                    longestWait = std::max(longestWait, watch.elsewhere);
                    longestShowdown = std::max(longestShowdown, watch.inShowdown);
                }
            }
        }
        qInfo("Of %d showdowns, the longest wait was %d ms, and the longest took %d ms", showdowns,
              longestWait, longestShowdown);
        QCOMPARE_GT(showdowns, 15);
        QCOMPARE_LE(longestWait, 6000);
        QCOMPARE_LE(longestShowdown, 5000);
    }

    void fourSeatsOfBandidaComeRoundQuickly() {
        const AppFixture app({"--lang", "en"});
        Stopwatch watch(app);
        std::vector<int> waits;
        for (int deal = 1; deal <= 30; ++deal) {
            Random random{static_cast<std::uint64_t>(deal)};
            app.deal(*findGame("bandida"), personAndBots(4), deal);
            for (app.playOut(); !app.isOver();) {
                // An answer to a theft is followed at once by the person's own turn, which would flatter the
                // figure.
                const bool isOwnTurn = app.find<Button>("choice-0")->label() == "Steal";
                watch.elsewhere = 0;
                app.click(random.oneIn(4) ? "choice-1" : "choice-0");
                app.playOut();
                if (isOwnTurn && !app.isOver()) {
                    waits.push_back(watch.elsewhere);
                }
            }
        }
        std::ranges::sort(waits);
        qInfo("The median of %d waits was %d ms", static_cast<int>(waits.size()), waits.at(waits.size() / 2));
        QCOMPARE_LE(waits.at(waits.size() / 2), 8000);
    }
};

GAVESTAN_SUITE(pace, PaceTest)

} // namespace gavestan::test

#include "pace_test.moc"
