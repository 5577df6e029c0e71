#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/scenes.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/ui/screen_reader.h"
#include "ui/screens/setup/set_up_screen.h"

#include <QTest>

#include <cmath>

namespace gavestan::test {

class AccessibilityTest : public Suite {
    Q_OBJECT

    static void pressAccessibly(const AppFixture& app, QAccessible::Role role, const QString& words) {
        QAccessibleInterface* thing = findAccessible(app.window(), role, words);
        QVERIFY2(thing != nullptr, qPrintable(words));
        thing->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        app.catchUp();
    }

    /// As WCAG 2 defines it.
    static double contrast(const QColor& one, const QColor& other) {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF()) + 0.05;
        };
        return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
    }

private slots:
    void cardsPilesAndSeatsHaveNamesAndRoles() {
        const AppFixture app({"--lang", "en"});
        app.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "2 7 bomb13 defuser 1", "2 1").transcript(),
                 personAndBots(2));
        pressAccessibly(app, QAccessible::CheckBox, "Card 7");
        QStringList texts = accessibleTexts(app.window());
        for (const char* text :
             {"Grouping|Sara|Points: 0; To play; Leader", "Grouping|Kakoli|Medium bot; Points: 0",
              "List|Sara's hand|Card 7; Bomb with fuse 13; Defuser", "List|Kakoli's hand|Face-down card: 3",
              "List|Sara's pasture|Cow: 2", "List|The used cards|Empty", "CheckBox|Defuser|Sara's hand",
              "Graphic|Face-down card|Kakoli's pile", "StaticText|Total: 9|"}) {
            QVERIFY2(texts.contains(text), text);
        }
        QCOMPARE(findAccessible(app.window(), QAccessible::CheckBox, "Card 7")->state().checked, 1U);

        app.deal(staged(bandida::kind(), {2, true}, 2, "3 2 1 1 1 1", "leave leave").transcript(),
                 personAndBots(2));
        texts = accessibleTexts(app.window());
        QVERIFY(texts.contains("List|Sara's pile|Face-down card: 3; Golden cow, worth 3"));
        QVERIFY(texts.contains("List|Kakoli's lassos|Lasso: 2"));
        app.settings().set(&Preferences::memoryAids, false);
        QVERIFY(accessibleTexts(app.window()).filter("Golden cow").isEmpty());
    }

    void everythingThatCanBePressedHasANameAndADialogHidesTheRest() {
        AppFixture app({"--lang", "fa", "--pace", "instant"});
        QStringList problems;
        tourScenes(app, {}, [&](const QString& scene) {
            const Dialog* dialog = app.find<Dialog>();
            for (const QAccessibleInterface* thing : accessibleThings(app.window())) {
                const auto* widget = qobject_cast<const QWidget*>(thing->object());
                if (widget == nullptr || (widget->focusPolicy() & Qt::TabFocus) == 0) {
                    continue;
                }
                const bool isCovered = dialog != nullptr && !dialog->isAncestorOf(widget) &&
                                       !widget->parent()->inherits("gavestan::TopBar");
                if (isCovered || thing->text(QAccessible::Name).isEmpty()) {
                    problems.append(scene + ": " + widget->objectName());
                }
            }
        });
        QCOMPARE(problems.join(u'\n'), "");
    }

    void aScreenReaderPlaysAGameAndHearsEveryEvent() {
        AppFixture app({"--lang", "en", "--pace", "instant"});
        app.settings().set(&Preferences::wholePile, true);
        QString heard;
        const auto listen = [&] {
            heard += QAccessible::queryAccessibleInterface(app.window().findChild<Announcer*>())
                         ->text(QAccessible::Name);
        };
        app.deal(unexploded_cow::kind(), Players({person("Sara"), person("Dara")}), 2);
        for (int turns = 0; turns < 200 && !app.isOver() && !QTest::currentTestFailed(); ++turns) {
            listen();
            if (app.table().isOnStage()) {
                pressAccessibly(app, QAccessible::Button, "Continue");
            } else {
                pressAccessibly(app, QAccessible::Button, "Show my cards");
                pressAccessibly(app, QAccessible::CheckBox, app.offeredCards().at(0)->label());
                pressAccessibly(app, QAccessible::Button, "Play card");
            }
        }
        listen();
        QVERIFY(findAccessible(app.window(), QAccessible::Dialog, "wins the game") != nullptr);
        qsizetype position = 0;
        for (const Phrase& sentence : app.controller().narration().sentences()) {
            position = heard.indexOf(sentence(), position);
            QVERIFY2(position >= 0, qPrintable(sentence()));
        }
    }

    void cardsOptionsAndRowsAnswerToAToggle() {
        const AppFixture app({"--lang", "en", "--pace", "instant"});
        app.click("set-up");
        const auto toggle = [&](QAccessibleInterface* thing) {
            QAccessibleActionInterface* actions = thing != nullptr ? thing->actionInterface() : nullptr;
            if (actions == nullptr) {
                QFAIL("there is nothing to toggle");
            }
            QVERIFY(actions->actionNames().contains(QAccessibleActionInterface::toggleAction()));
            actions->doAction(QAccessibleActionInterface::toggleAction());
            app.catchUp();
        };
        toggle(findAccessible(app.window(), QAccessible::RadioButton, "Unexploded Cow"));
        QCOMPARE(&app.settings().setUp().game(), &unexploded_cow::kind());

        app.deal(unexploded_cow::kind(), personAndBots(2), 2);
        for (const qsizetype chosen : {1, 0, 1}) {
            toggle(findAccessible(app.window(), QAccessible::CheckBox, app.offeredCards().at(0)->label()));
            QCOMPARE(app.table().cards().chosen().size(), chosen);
        }
        pressAccessibly(app, QAccessible::Button, "Play card");
        app.click("home");
        app.click("open");
        toggle(QAccessible::queryAccessibleInterface(app.find<QListView>("unfinished"))->child(0));
        QVERIFY(app.find("go-on"));
    }

    void everyTextColourStandsOutFromItsGrounds() {
        using namespace colour;
        const AppFixture app({"--lang", "en"});
        app.click("set-up");
        // The carpet is a picture: this is its lightest colour behind the set-up's words.
        const QImage home = app.find<SetUpScreen>()->grab().toImage();
        const QColor carpet = home.pixelColor(home.width() * 44 / 100, home.height() * 45 / 100);
        const QColor hoveredLapis = mix(lapis, Qt::white, 0.12);
        const QColor hoveredBarButton = mix(barButton, Qt::white, 0.12);
        const QColor veiledLitMat = mix(litMat, bar, 215.0 / 255);
        const QList<std::pair<QColor, QList<QColor>>> uses{
            {ink, {ivory, saffron, litMat, grass}},
            {ivory, {bar, hoveredBarButton, hoveredLapis, pomegranate, madderMat, indigoMat, carpet}},
            {quiet, {bar, madderMat, indigoMat, carpet}},
            {saffron, {bar, madderMat, indigoMat}},
            {pomegranate, {litMat, ivory}},
            {lapis, {ivory}},
            {unavailable, {bar, veiledLitMat}},
            {quietInk, {ivory}}};
        for (const auto& [words, grounds] : uses) {
            for (const QColor& ground : grounds) {
                QVERIFY2(contrast(words, ground) >= 4.5, qPrintable(words.name() + " on " + ground.name()));
            }
        }
    }
};

GAVESTAN_SUITE(accessibility, AccessibilityTest)

} // namespace gavestan::test

#include "accessibility_test.moc"
