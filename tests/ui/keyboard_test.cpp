#include "core/games.h"
#include "tests/support/sitting.h"
#include "tests/support/test_main.h"
#include "ui/kit/keys.h"

#include <QTest>

namespace gavestan::test {

class KeyboardTest : public QObject {
    Q_OBJECT

    static QString focusName(const Sitting& sitting) { return sitting.window().focusWidget()->objectName(); }

    static bool focusIsRinged(const Sitting& sitting) {
        return isKeyboardInUse(sitting.window()) && canTakeFocus(*sitting.window().focusWidget());
    }

    static void tabTo(const Sitting& sitting, const QString& name) {
        for (int tabs = 0; tabs < 40 && focusName(sitting) != name; ++tabs) {
            sitting.press(Qt::Key_Tab);
        }
        QCOMPARE(focusName(sitting), name);
    }

    static void activate(const Sitting& sitting, const QString& name) {
        tabTo(sitting, name);
        sitting.press(Qt::Key_Space);
    }

    /// The Persian layout sends the Persian digit as the key and as its text.
    static void pressDigit(const Sitting& sitting, int digit, QChar zero) {
        const QChar typed(zero.unicode() + digit);
        sitting.press(static_cast<Qt::Key>(typed.unicode()), typed);
    }

private slots:
    void aWholeGameFromTheHomeScreenOn_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QChar>("zero");
        for (const char* game : {"bandida", "unexploded-cow"}) {
            QTest::addRow("%s en", game) << game << "en" << QChar(u'0');
            QTest::addRow("%s fa", game) << game << "fa" << QChar(u'۰');
        }
    }

    void aWholeGameFromTheHomeScreenOn() {
        QFETCH(const QString, game);
        QFETCH(const QString, language);
        QFETCH(const QChar, zero);
        Sitting sitting({"--lang", language, "--pace", "instant"});
        activate(sitting, game);
        activate(sitting, "chair-1");
        activate(sitting, "new-person");
        QTest::keyClicks(sitting.window().focusWidget(), "Dara");
        sitting.press(Qt::Key_Return);
        QCOMPARE(focusName(sitting), "chair-1");
        activate(sitting, "play");
        QCOMPARE(sitting.director().host().cast().people().size(), 2);
        QVERIFY(focusIsRinged(sitting));
        // The same table again, with a known deal.
        sitting.deal(sitting.director().host().kind(), Cast(sitting.director().host().cast()), 7);

        Random random{7};
        for (int turns = 0; !sitting.isOver(); ++turns) {
            QVERIFY2(turns < 500, "the game goes nowhere");
            QVERIFY(focusIsRinged(sitting));
            if (sitting.director().awaitedPerson()) {
                sitting.press(Qt::Key_Up);
            } else if (sitting.director().isAsking() && game == "bandida") {
                sitting.press(random.oneIn(3) ? Qt::Key_Down : Qt::Key_Shift);
            } else if (sitting.director().isAsking()) {
                pressDigit(sitting, 4, zero);
                pressDigit(sitting, random.below(4), zero);
            }
            sitting.press(Qt::Key_Return);
            sitting.playOut();
        }
        QCOMPARE(focusName(sitting), "see-table");
        sitting.press(Qt::Key_Return);
        QVERIFY(focusIsRinged(sitting));
        sitting.press(Qt::Key_Return);
        activate(sitting, "go-home");
        QCOMPARE(focusName(sitting), "play");
    }

    void arrowsWalkTheHandAndTheButtonsAsTheyLie() {
        for (const auto& [language, onward] :
             {std::pair("en", Qt::Key_Right), std::pair("fa", Qt::Key_Left)}) {
            Sitting sitting({"--lang", language, "--pace", "instant"});
            sitting.deal({findGame("unexploded-cow"), {true, 3}, 2, DealNumber{1}, Seat{0}},
                         personAndBots(2));
            for (CardWidget* card : sitting.screen().view().cardLayer().offeredCards()) {
                sitting.press(onward);
                QVERIFY(card->hasFocus());
                sitting.press(Qt::Key_Space);
            }
            sitting.press(onward);
            QCOMPARE(focusName(sitting), "choice-1");
            QCOMPARE(sitting.table().cards().chosen().size(), 4U);
        }
    }

    void arrowsAloneReachEverythingOnEveryScreen() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        const auto unreached = [&](const QWidget* scope) {
            sitting.press(Qt::Key_Down);
            QList<QWidget*> reached{sitting.window().focusWidget()};
            for (int next = 0; next < reached.size(); ++next) {
                for (const Qt::Key arrow : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
                    reached[next]->setFocus();
                    sitting.press(arrow);
                    if (!reached.contains(sitting.window().focusWidget())) {
                        reached.append(sitting.window().focusWidget());
                    }
                }
            }
            QStringList names;
            for (QWidget* widget : scope->findChildren<QWidget*>()) {
                if (canTakeFocus(*widget) && !reached.contains(widget)) {
                    names.append(widget->objectName());
                }
            }
            return names.join(u' ');
        };
        QCOMPARE(unreached(&sitting.window()), "");
        for (const char* opener : {"settings", "players", "house", "chair-0", "terms", "open"}) {
            sitting.click(opener);
            QCOMPARE(unreached(sitting.find<Sheet>()), "");
            sitting.press(Qt::Key_Escape);
        }
        sitting.deal({findGame("unexploded-cow"), {true, 3}, 4, DealNumber{1}, Seat{0}}, personAndBots(4));
        QCOMPARE(unreached(&sitting.window()), "");
    }

    void theFunctionKeysDoWhatTheirSheetSays() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        sitting.deal(*findGame("bandida"), personAndBots(2), 1);
        const auto title = [&] {
            const Sheet* sheet = sitting.find<Sheet>();
            return sheet != nullptr ? sheet->meaning().name() : QString();
        };
        sitting.press(Qt::Key_Tab);
        QCOMPARE(focusName(sitting), "choice-0");
        sitting.press(Qt::Key_F1);
        QCOMPARE(title(), "Keys");
        sitting.press(Qt::Key_F3);
        QCOMPARE(title(), "Players");
        sitting.press(Qt::Key_Escape);
        QCOMPARE(title(), "");
        sitting.press(Qt::Key_Escape);
        QCOMPARE(title(), "Time for tea");
        sitting.press(Qt::Key_Return);
        QCOMPARE(focusName(sitting), "choice-0");
        sitting.press(Qt::Key_F4);
        QCOMPARE(focusName(sitting), "sentences");
        sitting.press(Qt::Key_Escape);
        QCOMPARE(focusName(sitting), "choice-0");
        sitting.press(Qt::Key_F2);
        QVERIFY(currentLanguage() == Language::Persian);
    }

    void aClickPutsTheRingAway() {
        const Sitting sitting({"--lang", "en"});
        sitting.press(Qt::Key_Down);
        QVERIFY(focusIsRinged(sitting));
        sitting.click("booklet");
        QVERIFY(!focusIsRinged(sitting));
    }
};

GAVESTAN_SUITE(keyboard, KeyboardTest)

} // namespace gavestan::test

#include "keyboard_test.moc"
