#include "tests/support/journey_play.h"
#include "tests/support/solo_steps.h"
#include "tests/support/test_main.h"
#include "tests/support/travels.h"
#include "tests/support/way_home_steps.h"
#include "tests/ui/screen_reader.h"
#include "ui/kit/text.h"
#include "ui/screens/journey/scene_dialog.h"
#include "ui/screens/journey/stop_cards.h"

#include <QTest>

namespace gavestan::test {

/// The whole of the way home.
class HomecomingTest : public Suite {
    Q_OBJECT

private slots:
    void aChangingCompanyGetsHomeOverSeveralEvenings() {
        seedNewGames(18);
        AppFixture app(instantFlags());
        const QStringList family = rememberFive(app);
        const QList<QStringList> evenings{family.first(2), family.mid(1, 3), family.last(1),
                                          family.first(4), family.mid(2, 2), family.last(3)};
        for (const QStringList& company : evenings) {
            app.settings().set(&Preferences::company, company);
            app.restart(instantFlags());
            openWayHome(app);
            while (app.find("use-keepsake") == nullptr) {
                openNextStop(app);
                app.click(app.find("take-clovers") != nullptr ? "take-clovers" : "play-stop");
                QCOMPARE(app.session().players().people().size(), company.size());
                playWell(app, Level::Medium);
                app.click("go-back");
            }
            app.click("go-on");
        }
        const QAccessibleInterface* ending =
            findAccessible(app.window(), QAccessible::Dialog, "Home at last, all together!");
        QVERIFY(ending != nullptr);
        for (const char* name : {"Ali", "Bita", "Dara", "Mina", "Sara"}) {
            QVERIFY2(described(app, "scene").contains(name), name);
        }
        QVERIFY(trailOf(app, Road::Home).nextStop() == nullptr);
        QCOMPARE(app.flows().progress().progress().rewards(app.people().family()).size(), 6U);
        for (const QString& person : family) {
            QCOMPARE(app.flows().progress().progress().of(person).trail.starCount(), 0);
        }
    }

    void everyCardAndSceneFitsItsWords() {
        QLoggingCategory::setFilterRules(QStringLiteral("gavestan.clipped=true"));
        const auto quieten = qScopeGuard([] { QLoggingCategory::setFilterRules({}); });
        static QStringList clipped;
        for (const char* language : {"en", "fa"}) {
            const AppFixture app(instantFlags(language));
            app.resize({1280, 720});
            DialogStack& dialogs = app.window().shell().dialogs;
            const QtMessageHandler usual =
                qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
                    clipped.append(message);
                });
            for (const Stop* table : tablesOnTheWayHome()) {
                HostCard::Content card = cardBefore(
                    *table, playersAtStop(*table, guestsFor(*table), Clovers::None), Trail(Road::Home));
                card.buttons = {Dialog::ok(), Dialog::cancel()};
                dialogs.open<HostCard>(card)->grab();
            }
            for (const Place& place : placesOn(Road::Home)) {
                using enum SceneDialog::Moment;
                for (const SceneDialog::Moment moment : {Arrival, Parting, Ending}) {
                    dialogs
                        .open<SceneDialog>(place, moment, QList<Player>(9, person("Sara")),
                                           std::vector{Dialog::ok()})
                        ->grab();
                }
            }
            qInstallMessageHandler(usual);
        }
        QCOMPARE(clipped, QStringList());
    }
};

GAVESTAN_SUITE(homecoming, HomecomingTest)

} // namespace gavestan::test

#include "homecoming_test.moc"
