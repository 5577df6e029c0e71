#include "core/games.h"
#include "tests/support/test_main.h"
#include "tests/ui/table_checks.h"

#include <QTest>

namespace gavestan::test {

class MonkeyTest : public QObject {
    Q_OBJECT

    static QPoint anywhere(const Sitting& sitting, Random& random) {
        return {1 + random.below(sitting.window().width() - 1),
                1 + random.below(sitting.window().height() - 1)};
    }

    /// Where a click is likeliest to do something. Leaving and dealing again would bring an unseeded game,
    /// and a file dialog would take the keys.
    static QPoint somethingToPress(const Sitting& sitting, Random& random) {
        static const QStringList spared{"home",    "again",     "go-home",       "same-deal",
                                        "save-as", "open-file", "full-screen-0", "sound"};
        const QWidget* sheet = sitting.find<Sheet>();
        QList<Pressable*> buttons =
            (sheet != nullptr ? sheet : &sitting.window())->findChildren<Pressable*>();
        buttons.removeIf([&](const Pressable* button) {
            const bool isInTheBar = qobject_cast<TopBar*>(button->parent()) != nullptr;
            return !button->isVisible() || button->testAttribute(Qt::WA_TransparentForMouseEvents) ||
                   spared.contains(button->objectName()) || button->objectName().startsWith("volume") ||
                   (isInTheBar && !random.oneIn(8));
        });
        return buttons.isEmpty() ? sitting.pointAt({640, 470}) : sitting.centreOf(random.pick(buttons));
    }

    static void fidget(const Sitting& sitting, Random& random) {
        const std::array keys{Qt::Key_Space, Qt::Key_Return, Qt::Key_Tab,
                              Qt::Key_Left,  Qt::Key_Up,     Qt::Key_A};
        const std::array sizes{QSize(960, 540), QSize(1366, 768), QSize(1000, 900), QSize(1500, 600)};
        const int roll = random.below(100);
        if (roll < 40) {
            sitting.click(somethingToPress(sitting, random));
        } else if (sitting.find<Sheet>() != nullptr) {
            sitting.press(Qt::Key_Escape);
        } else if (roll < 65) {
            sitting.pass(random.below(400));
        } else if (roll < 75) {
            sitting.click(sitting.pointAt(QPointF(20 + random.below(1240), 70 + random.below(630))));
        } else if (roll < 83) {
            const QPoint from = somethingToPress(sitting, random);
            sitting.drag(from, anywhere(sitting, random));
        } else if (roll < 93) {
            sitting.press(random.pick(keys));
        } else if (roll < 96) {
            sitting.resize(random.pick(sizes));
        } else {
            sitting.click("language");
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
        Cast cast = personAndBots(seats);
        if (shared) {
            cast.replace(Seat{1}, {"Dara", Portrait::Boy, std::nullopt, {Language::English, true}});
        }
        Sitting sitting({"--lang", "fa"});
        const TableWatch watch(sitting);
        Random random{static_cast<std::uint64_t>(seats),
                      static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED"))};
        for (int fidgets = 0; fidgets < 700; ++fidgets) {
            if (sitting.screen().director() == nullptr || sitting.isOver()) {
                sitting.deal(*findGame(game.toStdString()), cast, random.below(1000));
            }
            fidget(sitting, random);
            if (sitting.screen().director() != nullptr &&
                sitting.queueState() == AnimationQueue::State::Settled) {
                QCOMPARE(differenceFromView(sitting), "");
            }
        }
        QCOMPARE(watch.firstDifference(), "");
        QCOMPARE_GT(watch.checks(), 25);
    }
};

GAVESTAN_SUITE(monkey, MonkeyTest)

} // namespace gavestan::test

#include "monkey_test.moc"
