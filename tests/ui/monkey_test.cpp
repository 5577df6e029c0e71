#include "core/game/registry.h"
#include "tests/support/test_main.h"
#include "tests/ui/table_checks.h"

#include <QTest>

namespace gavestan::test {

class MonkeyTest : public QObject {
    Q_OBJECT

    static QPoint anywhere(const AppFixture& app, Random& random) {
        return {1 + random.below(app.window().width() - 1), 1 + random.below(app.window().height() - 1)};
    }

    /// Where a click is likeliest to do something. Leaving and dealing again would bring an unseeded game,
    /// and a file dialog would take the keys.
    static QPoint somethingToPress(const AppFixture& app, Random& random) {
        static const QStringList spared{"home",    "again",     "go-home",       "same-deal",
                                        "save-as", "open-file", "full-screen-0", "sound"};
        const QWidget* dialog = app.find<Dialog>();
        QList<Pressable*> buttons = (dialog != nullptr ? dialog : &app.window())->findChildren<Pressable*>();
        buttons.removeIf([&](const Pressable* button) {
            const bool isInTheBar = qobject_cast<TopBar*>(button->parent()) != nullptr;
            return !button->isVisible() || button->testAttribute(Qt::WA_TransparentForMouseEvents) ||
                   spared.contains(button->objectName()) || button->objectName().startsWith("volume") ||
                   (isInTheBar && !random.oneIn(8));
        });
        return buttons.isEmpty() ? app.pointAt({640, 470}) : app.centreOf(random.pick(buttons));
    }

    static void fidget(const AppFixture& app, Random& random) {
        const std::array keys{Qt::Key_Space, Qt::Key_Return, Qt::Key_Tab,
                              Qt::Key_Left,  Qt::Key_Up,     Qt::Key_A};
        const std::array sizes{QSize(960, 540), QSize(1366, 768), QSize(1000, 900), QSize(1500, 600)};
        const int roll = random.below(100);
        if (roll < 40) {
            app.click(somethingToPress(app, random));
        } else if (app.find<Dialog>() != nullptr) {
            app.press(Qt::Key_Escape);
        } else if (roll < 65) {
            app.pass(random.below(400));
        } else if (roll < 75) {
            app.click(app.pointAt(QPointF(20 + random.below(1240), 70 + random.below(630))));
        } else if (roll < 83) {
            const QPoint from = somethingToPress(app, random);
            app.drag(from, anywhere(app, random));
        } else if (roll < 93) {
            app.press(random.pick(keys));
        } else if (roll < 96) {
            app.resize(random.pick(sizes));
        } else {
            app.click("language");
        }
    }

private slots:
    void theTableStillEqualsTheView_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("seats");
        QTest::addColumn<bool>("shared");
        QTest::newRow("unexploded-cow 3, shared") << "unexploded-cow" << 3 << true;
        QTest::newRow("bandida 2") << "bandida" << 2 << false;
        QTest::newRow("bandida 4") << "bandida" << 4 << false;
        QTest::newRow("unexploded-cow 2") << "unexploded-cow" << 2 << false;
        QTest::newRow("unexploded-cow 5") << "unexploded-cow" << 5 << false;
    }

    void theTableStillEqualsTheView() {
        QFETCH(const QString, game);
        QFETCH(const int, seats);
        QFETCH(const bool, shared);
        Players players = personAndBots(seats);
        if (shared) {
            players.replace(Seat{1}, test::person("Dara", Portrait::Boy, {Language::English, true}));
        }
        AppFixture app({"--lang", "fa"});
        const TableWatch watch(app);
        Random random{static_cast<std::uint64_t>(seats),
                      static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED"))};
        for (int fidgets = 0; fidgets < 700; ++fidgets) {
            if (app.screen().director() == nullptr || app.isOver()) {
                app.deal(*findGame(game.toStdString()), players, random.below(1000));
            }
            fidget(app, random);
            if (app.screen().director() != nullptr && app.queueState() == AnimationQueue::State::Settled) {
                QCOMPARE(differenceFromView(app), "");
            }
        }
        QCOMPARE(watch.firstDifference(), "");
        QCOMPARE_GT(watch.checks(), 25);
    }
};

GAVESTAN_SUITE(monkey, MonkeyTest)

} // namespace gavestan::test

#include "monkey_test.moc"
