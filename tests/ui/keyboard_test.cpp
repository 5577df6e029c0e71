#include "core/game/registry.h"
#include "tests/support/app_fixture.h"
#include "tests/support/test_main.h"
#include "ui/kit/keys.h"

#include <QTest>

namespace gavestan::test {

class KeyboardTest : public Suite {
    Q_OBJECT

    static QString focusName(const AppFixture& app) { return app.window().focusWidget()->objectName(); }

    static bool focusIsRinged(const AppFixture& app) {
        return isKeyboardInUse(app.window()) && canTakeFocus(*app.window().focusWidget());
    }

    static void tabTo(const AppFixture& app, const QString& name) {
        for (int tabs = 0; tabs < 40 && focusName(app) != name; ++tabs) {
            app.press(Qt::Key_Tab);
        }
        QCOMPARE(focusName(app), name);
    }

    static void activate(const AppFixture& app, const QString& name) {
        tabTo(app, name);
        app.press(Qt::Key_Space);
    }

    /// The Persian layout sends the Persian digit as the key and as its text.
    static void pressDigit(const AppFixture& app, int digit, QChar zero) {
        const QChar typed(zero.unicode() + digit);
        app.press(static_cast<Qt::Key>(typed.unicode()), typed);
    }

private slots:
    void enterTwiceFromHomePlaysTheLastGameAgain() {
        const AppFixture app(instantFlags());
        for (const char* button : {"set-up", "unexploded-cow", "home"}) {
            app.click(button);
        }
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Return);
        QVERIFY(app.screen().isVisible());
        QVERIFY(app.session().kind().facts().id == "unexploded-cow");
    }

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
        const AppFixture app({"--lang", language, "--pace", "instant"});
        activate(app, "set-up");
        activate(app, game);
        activate(app, "chair-1");
        activate(app, "a-person");
        activate(app, "new-person");
        QTest::keyClicks(app.window().focusWidget(), "Dara");
        app.press(Qt::Key_Return);
        QCOMPARE(focusName(app), "chair-1");
        activate(app, "play");
        QCOMPARE(app.session().players().people().size(), 2);
        QVERIFY(focusIsRinged(app));
        // The same table again, with a known deal.
        app.deal(app.session().kind(), Players(app.session().players()), 7);

        Random random{7};
        for (int turns = 0; !app.isOver(); ++turns) {
            QVERIFY2(turns < 500, "the game goes nowhere");
            QVERIFY(focusIsRinged(app));
            if (app.turn().awaitedPerson()) {
                app.press(Qt::Key_Up);
            } else if (app.turn().isAsking() && game == "bandida") {
                app.press(random.oneIn(3) ? Qt::Key_Down : Qt::Key_Shift);
            } else if (app.turn().isAsking()) {
                pressDigit(app, 4, zero);
                pressDigit(app, random.below(4), zero);
            }
            app.press(Qt::Key_Return);
            app.playOut();
        }
        QCOMPARE(focusName(app), "more");
        app.press(Qt::Key_Escape);
        QVERIFY(focusIsRinged(app));
        app.press(Qt::Key_Return);
        activate(app, "go-home");
        QCOMPARE(focusName(app), "set-up");
    }

    void arrowsWalkTheHandAndTheButtonsAsTheyLie() {
        for (const auto& [language, onward] :
             {std::pair("en", Qt::Key_Right), std::pair("fa", Qt::Key_Left)}) {
            const AppFixture app({"--lang", language, "--pace", "instant"});
            app.deal({findGame("unexploded-cow"), {true, 3}, 2, DealNumber{1}, Seat{0}}, personAndBots(2));
            for (const CardWidget* card : app.screen().view().cardLayer().offeredCards()) {
                app.press(onward);
                QVERIFY(card->hasFocus());
                app.press(Qt::Key_Space);
            }
            app.press(onward);
            QCOMPARE(focusName(app), "tick");
            QCOMPARE(app.table().cards().chosen().size(), 4U);
        }
    }

    void arrowsAloneReachEverythingOnEveryScreen() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        const auto unreached = [&](const QWidget* scope) {
            app.press(Qt::Key_Down);
            QList<QWidget*> reached{app.window().focusWidget()};
            for (int next = 0; next < reached.size(); ++next) {
                for (const Qt::Key arrow : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
                    reached[next]->setFocus();
                    app.press(arrow);
                    if (!reached.contains(app.window().focusWidget())) {
                        reached.append(app.window().focusWidget());
                    }
                }
            }
            QStringList names;
            for (const QWidget* widget : scope->findChildren<QWidget*>()) {
                if (canTakeFocus(*widget) && !reached.contains(widget)) {
                    names.append(widget->objectName());
                }
            }
            return names.join(u' ');
        };
        QCOMPARE(unreached(&app.window()), "");
        app.click("set-up");
        QCOMPARE(unreached(&app.window()), "");
        for (const char* opener : {"menu", "settings", "players", "terms", "weather", "chair-0", "open"}) {
            app.click(opener);
            QCOMPARE(unreached(app.find<Dialog>()), "");
            app.press(Qt::Key_Escape);
        }
        app.deal({findGame("unexploded-cow"), {true, 3}, 4, DealNumber{1}, Seat{0}}, personAndBots(4));
        QCOMPARE(unreached(&app.window()), "");
    }

    void theFunctionKeysDoWhatTheirDialogSays() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        app.deal(*findGame("bandida"), personAndBots(2), 1);
        const auto title = [&] {
            const Dialog* dialog = app.find<Dialog>();
            return dialog != nullptr ? dialog->accessibleText().name() : QString();
        };
        app.press(Qt::Key_Tab);
        QCOMPARE(focusName(app), "choice-0");
        app.press(Qt::Key_F1);
        QCOMPARE(title(), "Help");
        app.press(Qt::Key_F3);
        QCOMPARE(title(), "Players");
        app.press(Qt::Key_Escape);
        QCOMPARE(title(), "");
        app.press(Qt::Key_Escape);
        QCOMPARE(title(), "Time for tea");
        app.press(Qt::Key_Return);
        QCOMPARE(focusName(app), "choice-0");
        app.press(Qt::Key_F4);
        QCOMPARE(focusName(app), "sentences");
        app.press(Qt::Key_Escape);
        QCOMPARE(focusName(app), "choice-0");
        app.press(Qt::Key_F2);
        QVERIFY(currentLanguage() == Language::Persian);
    }

    void aClickPutsTheRingAway() {
        const AppFixture app({"--lang", "en"});
        app.press(Qt::Key_Down);
        QVERIFY(focusIsRinged(app));
        app.click("set-up");
        QVERIFY(!focusIsRinged(app));
    }
};

GAVESTAN_SUITE(keyboard, KeyboardTest)

} // namespace gavestan::test

#include "keyboard_test.moc"
