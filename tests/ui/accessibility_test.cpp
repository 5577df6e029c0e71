#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/scenes.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "tests/ui/screen_reader.h"

#include <QTest>

#include <cmath>

namespace gavestan::test {

class AccessibilityTest : public QObject {
    Q_OBJECT

    static void pressAccessibly(const Sitting& sitting, QAccessible::Role role, const QString& words) {
        QAccessibleInterface* thing = findAccessible(sitting.window(), role, words);
        QVERIFY2(thing != nullptr, qPrintable(words));
        thing->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        sitting.catchUp();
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
        Sitting sitting({"--lang", "en"});
        sitting.deal(staged(unexploded_cow::kind(), {true, 3}, 2, "2 7 bomb13 defuser 1", "2 1").transcript(),
                     personAndBots(2));
        pressAccessibly(sitting, QAccessible::CheckBox, "Card 7");
        QStringList texts = accessibleTexts(sitting.window());
        for (const char* text :
             {"Grouping|Sara|Points: 0; To play; Leader", "Grouping|Kakoli|Medium bot; Points: 0",
              "List|Sara's hand|Card 7; Bomb with fuse 13; Defuser", "List|Kakoli's hand|Face-down card: 3",
              "List|Sara's pasture|Cow: 2", "List|The used cards|Empty", "CheckBox|Defuser|Sara's hand",
              "Graphic|Face-down card|Kakoli's pile", "StaticText|Total: 9|"}) {
            QVERIFY2(texts.contains(text), text);
        }
        QCOMPARE(findAccessible(sitting.window(), QAccessible::CheckBox, "Card 7")->state().checked, 1U);

        sitting.deal(staged(bandida::kind(), {2, true}, 2, "3 2 1 1 1 1", "leave leave").transcript(),
                     personAndBots(2));
        texts = accessibleTexts(sitting.window());
        QVERIFY(texts.contains("List|Sara's pile|Face-down card: 3; Golden cow, worth 3"));
        QVERIFY(texts.contains("List|Kakoli's lassos|Lasso: 2"));
        sitting.settings().set(&Preferences::memoryAids, false);
        QVERIFY(accessibleTexts(sitting.window()).filter("Golden cow").isEmpty());
    }

    void everythingThatCanBePressedHasANameAndASheetHidesTheRest() {
        Sitting sitting({"--lang", "fa", "--pace", "instant"});
        QStringList problems;
        tourScenes(sitting, {}, [&](const QString& scene) {
            const Sheet* sheet = sitting.find<Sheet>();
            for (QAccessibleInterface* thing : accessibleThings(sitting.window())) {
                const auto* widget = qobject_cast<const QWidget*>(thing->object());
                if (widget == nullptr || (widget->focusPolicy() & Qt::TabFocus) == 0) {
                    continue;
                }
                const bool isCovered = sheet != nullptr && !sheet->isAncestorOf(widget) &&
                                       !widget->parent()->inherits("gavestan::TopBar");
                if (isCovered || thing->text(QAccessible::Name).isEmpty()) {
                    problems.append(scene + ": " + widget->objectName());
                }
            }
        });
        QCOMPARE(problems.join(u'\n'), "");
    }

    void aScreenReaderPlaysAGameAndHearsEveryEvent() {
        Sitting sitting({"--lang", "en", "--pace", "instant"});
        QString heard;
        const auto listen = [&] {
            heard += QAccessible::queryAccessibleInterface(sitting.window().findChild<Announcer*>())
                         ->text(QAccessible::Name);
        };
        sitting.deal(unexploded_cow::kind(), Cast({{"Sara"}, {"Dara"}}), 2);
        for (int turns = 0; turns < 200 && !sitting.isOver(); ++turns) {
            listen();
            if (sitting.table().isShowdown()) {
                pressAccessibly(sitting, QAccessible::Button, "Continue");
            } else {
                pressAccessibly(sitting, QAccessible::Button, "Show my cards");
                pressAccessibly(sitting, QAccessible::CheckBox, {});
                pressAccessibly(sitting, QAccessible::Button, "Play these");
            }
        }
        listen();
        QVERIFY(findAccessible(sitting.window(), QAccessible::Dialog, "wins the game") != nullptr);
        qsizetype position = 0;
        for (const Phrase& sentence : sitting.director().script().sentences()) {
            position = heard.indexOf(sentence(), position);
            QVERIFY2(position >= 0, qPrintable(sentence()));
        }
    }

    void everyTextColourStandsOutFromItsGrounds() {
        using namespace colour;
        const Sitting sitting({"--lang", "en"});
        // The carpet is a picture: this is its lightest colour behind the home screen's words.
        const QImage home = sitting.find<HomeScreen>()->grab().toImage();
        const QColor carpet = home.pixelColor(home.width() * 45 / 100, home.height() * 70 / 100);
        const QColor hoveredLapis = mix(lapis, Qt::white, 0.12);
        const QColor hoveredBarButton = mix(barButton, Qt::white, 0.12);
        const QColor veiledLitMat = mix(litMat, bar, 215.0 / 255);
        const QList<std::pair<QColor, QList<QColor>>> uses{
            {ink, {ivory, saffron, litMat, grass}},
            {ivory, {bar, hoveredBarButton, hoveredLapis, pomegranate, madderMat, indigoMat, carpet}},
            {quiet, {bar, madderMat, indigoMat, carpet}},
            {saffron, {bar, madderMat, carpet}},
            {pomegranate, {litMat}},
            {unavailable, {bar, veiledLitMat}},
            {mix(ink, ivory, 0.35), {ivory}}};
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
