#include "tests/support/sitting.h"
#include "tests/support/test_main.h"

#include <QListView>
#include <QTest>

namespace gavestan::test {

class HomeTest : public QObject {
    Q_OBJECT

    static const SetUp& setUpOf(const Sitting& sitting) { return sitting.find<HomeScreen>()->setUp(); }

    static void addPerson(const Sitting& sitting, const QString& chair, const QString& name) {
        sitting.click(chair);
        sitting.click("new-person");
        QTest::keyClicks(sitting.window().focusWidget(), name);
        sitting.click("person-lion");
        sitting.click("sit");
    }

private slots:
    void aNewcomerPlaysWithinTwoClicks() {
        const Sitting sitting({"--lang", "en"});
        sitting.click("unexploded-cow");
        sitting.click("play");
        const GameHost& host = sitting.director().host();
        QVERIFY(host.kind().facts().id == "unexploded-cow");
        QVERIFY(host.options() == host.kind().preset(Preset::Family, 3));
        QCOMPARE(host.cast().people().size(), 1);
    }

    void peopleAndTheSetUpAreRemembered() {
        Sitting sitting({"--lang", "en"});
        sitting.click("unexploded-cow");
        sitting.click("plus");
        sitting.click("booklet");
        addPerson(sitting, "chair-2", "<h1>Tom & Jerry, %1");
        const SetUp before = setUpOf(sitting);

        sitting.restart({"--lang", "en"});
        QVERIFY(setUpOf(sitting).cast()[Seat{2}] == (Player{.name = "<h1>Tom & Jerry, %1",
                                                            .portrait = Portrait::Lion,
                                                            .person = personIdFor("<h1>Tom & Jerry, %1")}));
        QVERIFY(setUpOf(sitting).options() == before.options());
        QCOMPARE(setUpOf(sitting).seatCount(), 4);

        sitting.click("chair-0");
        const auto* list = sitting.find<QListView>("people");
        sitting.click(list->viewport()->mapTo(&sitting.window(),
                                              list->visualRect(list->model()->index(0, 0)).center()));
        QCOMPARE(sitting.find<Pressable>("chair-0")->label(), isolated("<h1>Tom & Jerry, %1"));
        QVERIFY2(setUpOf(sitting).cast()[Seat{2}].bot, "a bot fills the chair that they left");
    }

    void eachPersonsLanguageAndTextSizeAreRemembered() {
        Sitting sitting({"--lang", "en"});
        sitting.click("chair-1");
        sitting.click("new-person");
        sitting.click("own-language-2");
        sitting.click("sit");
        sitting.click("players");
        sitting.click("size-0-1");
        sitting.click("done");
        sitting.restart({"--lang", "en"});
        QVERIFY(setUpOf(sitting).cast()[Seat{0}].reading == (Reading{std::nullopt, true}));
        QVERIFY(setUpOf(sitting).cast()[Seat{1}].reading == (Reading{Language::Persian, false}));
        QCOMPARE(sitting.settings().people().rowCount(), 2);
    }

    void somebodyWhoTypesNoNameGoesByTheirPicture() {
        const Sitting sitting({"--lang", "fa"});
        addPerson(sitting, "chair-1", "   ");
        QCOMPARE(sitting.find<Pressable>("chair-1")->label(), isolated("شیر"));
    }

    void theChairsStayWithinTheGameAndNobodyIsDropped() {
        const Sitting sitting({"--lang", "fa"});
        sitting.click("unexploded-cow");
        for (int clicks = 0; clicks < 5; ++clicks) {
            sitting.click("plus");
        }
        QCOMPARE(setUpOf(sitting).seatCount(), 6);
        addPerson(sitting, "chair-5", "Dara");
        sitting.click("bandida");
        QCOMPARE(setUpOf(sitting).seatCount(), 4);
        QCOMPARE(setUpOf(sitting).cast().people().size(), 2);
    }

    void houseRulesAreOneStepFurther() {
        Sitting sitting({"--lang", "en"});
        sitting.click("house");
        QVERIFY(sitting.find<Button>("family")->isChecked());
        sitting.click("lassos-2");
        sitting.click("done");
        sitting.restart({"--lang", "en"});
        QVERIFY(sitting.find<Button>("house")->isChecked());
        QVERIFY(setUpOf(sitting).options() == (Options{3, true}));

        sitting.click("house");
        sitting.click("lassos-3");
        sitting.click("lastCall-1");
        sitting.click("done");
        QVERIFY(sitting.find<Button>("booklet")->isChecked());
        const Wording& wording = uiOf(setUpOf(sitting).game()).wording;
        QVERIFY(wording.caution(setUpOf(sitting).options()).contains("0–0"));
        sitting.click("family");
        QCOMPARE(wording.caution(setUpOf(sitting).options()), "");
    }

    void theKeyboardStaysInsideASheet() {
        const Sitting sitting({"--lang", "en"});
        sitting.click("house");
        sitting.click("settings");
        sitting.press(Qt::Key_Escape);
        for (int tabs = 0; tabs < 12; ++tabs) {
            sitting.press(Qt::Key_Tab);
            QVERIFY(sitting.find<Sheet>()->isAncestorOf(sitting.window().focusWidget()));
        }
    }
};

GAVESTAN_SUITE(home, HomeTest)

} // namespace gavestan::test

#include "home_test.moc"
