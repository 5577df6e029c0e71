#include "core/game/registry.h"
#include "tests/support/every_table.h"
#include "tests/support/scenes.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"
#include "ui/kit/shapes.h"
#include "ui/present/design_space.h"
#include "ui/table/bubble_place.h"
#include "ui/table/notices.h"

#include <QTest>

namespace gavestan::test {

class LayoutTest : public Suite {
    Q_OBJECT

    struct Part {
        QString name;
        QRectF rect;
        /// A tilted card is thrown on top of others on purpose.
        bool isThrown = false;
    };

    static QString overlapAmong(const QList<Part>& parts, const QRectF& bounds, qreal tolerance) {
        for (const Part& one : parts) {
            if (!one.rect.isEmpty() && !grown(bounds, tolerance).contains(one.rect)) {
                return one.name + " is cut off";
            }
            for (const Part& other : parts) {
                const QRectF shared = one.rect & other.rect;
                if (&one < &other && !one.isThrown && !other.isThrown && shared.width() > tolerance &&
                    shared.height() > tolerance) {
                    return one.name + " overlaps " + other.name;
                }
            }
        }
        return {};
    }

    static QString overlapIn(const TableLayout& layout, const TableShape& shape) {
        QList<Part> mats{{"the desk", layout.desk}};
        QList<Part> parts{{"the prompt", grown(layout.prompt, -3)},
                          {"the unseen cards", layout.tally},
                          {"the week", layout.week},
                          {"the tick box", grown(layout.tickBox, -3)}};
        QString problems;
        for (const Seat seat : allSeats(shape.seatCount)) {
            const SeatLayout& mat = layout.seats[seat];
            const QString whose = QStringLiteral("seat %1's ").arg(numberOf(seat));
            mats += {{whose + "mat", mat.mat}, {whose + "tray", mat.tray}};
            const QList<Part> onTheMat{
                {whose + "portrait", mat.portrait}, {whose + "name", mat.name}, {whose + "score", mat.score}};
            // A side's score lies on its panel.
            const QRectF ground = shape.sides.empty() || mat.score.isEmpty()
                                      ? mat.mat
                                      : layout.sides.at(0).panels.front() | layout.sides.at(1).panels.front();
            problems += overlapAmong(onTheMat, ground, 2) +
                        overlapAmong({{whose + "bar", mat.bar}}, ground, 0) +
                        overlapAmong({{whose + "stamp", mat.stamp}}, mat.mat, 0);
            parts += onTheMat;
        }
        for (const SideLayout& side : layout.sides) {
            parts += {{"a banner", side.banner}, {"a side's name", side.name}, {"a crown", side.goal}};
        }
        for (const ZoneLayout& zone : layout.zones) {
            const QString name = QStringLiteral("zone %1 of seat %2")
                                     .arg(zone.zone.kind.index())
                                     .arg(numberOf(zone.zone.seat));
            const bool isDeckUnderThrown =
                zone.ground == Ground::None && zone.arrangement == Arrangement::Stack;
            if (zone.arrangement != Arrangement::OffTable || zone.ground != Ground::None) {
                parts.append({name, zone.area, zone.tilt != 0 && isDeckUnderThrown});
            }
            if (!zone.area.contains(zone.captionArea)) {
                parts.append({"the caption of " + name, zone.captionArea});
            }
        }
        for (const Part& part : std::as_const(parts)) {
            const bool isOwnMat = part.name.startsWith("zone") || part.name.startsWith("seat");
            problems += !isOwnMat && part.rect.intersects(layout.meter) ? "the meter overlaps " + part.name
                                                                        : QString();
        }
        for (const QRectF& button : layout.buttons) {
            parts.append({"a button", grown(button, -3)});
        }
        const QRectF carpet = grown(shape.frame, -20);
        return problems + overlapAmong(mats, carpet, 2) + overlapAmong(parts, carpet, 4);
    }

    static QString coveredByABubble(const TableLayout& layout, const TableShape& shape) {
        QList<Part> kept{{"the prompt", layout.prompt}};
        for (const Seat seat : allSeats(shape.seatCount)) {
            kept.append({"a name", layout.seats[seat].name});
        }
        for (const QRectF& button : layout.buttons) {
            kept.append({"a button", button});
        }
        for (const Seat seat : allSeats(shape.seatCount)) {
            const bool hasARemark = !shape.isOnStage && seat != shape.facing.bottom;
            const QRectF bubble =
                bubblePlace(layout, seat, hasARemark ? remarkSize : gestureSize, shape.frame);
            for (const Part& part : std::as_const(kept)) {
                if (bubble.isEmpty() || bubble.intersects(part.rect)) {
                    return QStringLiteral("seat %1 of %2 covers %3")
                        .arg(numberOf(seat))
                        .arg(shape.seatCount)
                        .arg(part.name);
                }
            }
        }
        return {};
    }

    static QList<QSize> windowSizes() {
        return {{683, 384},   {768, 1366},  {800, 600},   {1024, 768},
                {2560, 1080}, {3840, 2160}, {1280, 1280}, {1280, 720}};
    }

    static std::vector<TableShape> everyShapeOf(const Transcript& table, QSize window) {
        const Seats all = allSeats(table.seatCount);
        const std::array facings{
            TableFacing(),
            TableFacing{.openHands = all},
            TableFacing{.hasLargeReader = true},
            TableFacing{.openHands = all, .own = {.isLarge = true}, .hasLargeReader = true},
            TableFacing{.isShared = true},
            TableFacing{.isShared = true, .holder = Seat{1}, .openHands = all},
            TableFacing{
                .isShared = true, .holder = Seat{1}, .own = {.isLarge = true}, .hasLargeReader = true}};
        const QRectF frame = screenFrame(window - QSize(0, qRound(barHeight * designScale(window))));
        std::vector<TableShape> shapes;
        for (const TableFacing& facing : facings) {
            for (const Qt::LayoutDirection direction : {Qt::LeftToRight, Qt::RightToLeft}) {
                const TableShape shape{.seatCount = table.seatCount,
                                       .facing = facing,
                                       .options = table.options,
                                       .direction = direction,
                                       .frame = frame,
                                       .people = facing.openHands.empty() ? Seats{Seat{0}} : all,

                                       .hasWeather = !table.week.empty(),
                                       .sides = table.sides};
                shapes.emplace_back(shape).isOnStage = true;
                shapes.emplace_back(shape).asking = Asking::WhatNext;
                for (const Seat person : shape.people) {
                    shapes.emplace_back(shape).asked = person;
                    shapes.emplace_back(shapes.back()).asking = Asking::APerson;
                }
            }
        }
        return shapes;
    }

    /// Among whatever can be pressed, typed in or read. On a screen, a drawing may lie under those as
    /// scenery, and a panel over them. In a dialog's panel nothing may.
    static QString overlapOn(const Canvas& canvas, bool isStrict) {
        QList<Part> parts;
        for (const QWidget* child : canvas.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            const bool mayOverlap =
                child->inherits("gavestan::AccessibleWidget") && typeid(*child) != typeid(Label);
            // The test of the tables' layouts has the cards' zones.
            const bool isOnTheTable = child->inherits("gavestan::CardWidget") ||
                                      child->inherits("gavestan::PointingHand") ||
                                      child->inherits("gavestan::EffectView");
            const bool hangsOnAChair = child->inherits("gavestan::BannerButton");
            if (child->isVisible() && !isOnTheTable && !hangsOnAChair && (isStrict || !mayOverlap)) {
                parts.append(
                    {child->metaObject()->className() + (u' ' + child->objectName()), child->geometry()});
            }
        }
        return overlapAmong(parts, canvas.rect(), 4 * canvas.scale() + 1);
    }

    /// On the screen or dialog in front and on the bar, and on every canvas within them.
    static QString overlapOnScreen(const AppFixture& app) {
        QString problems = overlapOn(*app.find<TopBar>(), true);
        const Canvas* dialog = app.find<Dialog>();
        const Canvas* front =
            dialog != nullptr ? dialog : &app.window().shell().navigator.current().keyCanvas();
        problems += overlapOn(*front, dialog != nullptr && !dialog->inherits("gavestan::ResultsDialog"));
        for (const Canvas* inner : front->findChildren<Canvas*>()) {
            if (inner->isVisible()) {
                problems += overlapOn(*inner, false);
                problems += inner->scale() < 0.95 * front->scale()
                                ? inner->metaObject()->className() + QStringLiteral(" has shrunk")
                                : QString();
            }
        }
        if (dialog != nullptr && dialog->scale() < 0.85 * designScale(app.window().size())) {
            problems += QStringLiteral("the dialog has shrunk to %1")
                            .arg(dialog->scale() / designScale(app.window().size()));
        }
        return problems;
    }

private slots:
    void initTestCase() { QLoggingCategory::setFilterRules("gavestan.clipped.debug=true"); }

    void nothingOverlapsAtAnyTable() {
        QStringList overlaps;
        for (const GameUi& game : allGameUis()) {
            for (const Transcript& table : everyTable(game.kind)) {
                for (const QSize window : windowSizes()) {
                    for (const TableShape& shape : everyShapeOf(table, window)) {
                        if (const QString overlap = overlapIn(game.presenter.layout(shape), shape);
                            !overlap.isEmpty()) {
                            overlaps.append(QStringLiteral("%1, %2 seats, %3x%4: %5")
                                                .arg(game.wording.title())
                                                .arg(table.seatCount)
                                                .arg(window.width())
                                                .arg(window.height())
                                                .arg(overlap));
                        }
                    }
                }
            }
        }
        overlaps.removeDuplicates();
        QVERIFY2(overlaps.isEmpty(), qPrintable(overlaps.join(u'\n')));
    }

    void noBubbleCoversANameOrAButton() {
        for (const GameUi& game : allGameUis()) {
            for (int seats = game.kind.facts().fewestSeats; seats <= game.kind.facts().mostSeats; ++seats) {
                const Transcript table{&game.kind, game.kind.preset(Preset::Family, seats), seats};
                for (const QSize window : {QSize(768, 1366), QSize(1024, 768), QSize(1280, 720)}) {
                    std::vector<TableShape> shapes = everyShapeOf(table, window);
                    std::erase_if(shapes, [](const TableShape& shape) {
                        return shape.asked != Seat{0} || shape.asking == Asking::WhatNext ||
                               !shape.facing.openHands.empty();
                    });
                    for (const TableShape& shape : shapes) {
                        QCOMPARE(coveredByABubble(game.presenter.layout(shape), shape), "");
                    }
                }
            }
        }
    }

    void aWinnersSunburstIsWholeAtTheStartOfItsBar() {
        const AppFixture app({"--lang", "en", "--pace", "instant"});
        app.deal(staged(*findGame("unexploded-cow"), {true, 3}, 2, "1 2 3 4 5 6 7 8", "1 pass").transcript(),
                 Players({person("Sara"), person("Dara")}));
        app.click("show-cards");
        app.click("choice-1");
        const QRectF bar = app.screen().view().tableLayout().seats[Seat{0}].bar;
        const QPoint withinTheBurst = app.pointAt({bar.left() - 6, bar.center().y() - 1});
        QCOMPARE(app.window().grab().toImage().pixelColor(withinTheBurst), colour::saffron);
    }

    void theRulesNoteStaysOutOfTheChoicesUnderIt() {
        for (const char* language : {"en", "fa"}) {
            const AppFixture app({"--lang", language});
            app.click("set-up");
            app.click("terms");
            for (const QSize size : {QSize(1280, 720), QSize(1024, 768)}) {
                app.resize(size);
                const QWidget* choice = app.find("family");
                const auto* row = qobject_cast<const Canvas*>(choice->parentWidget());
                const qreal width = row->frame().width() - textWidth(row->accessibleText().name(), 21) - 36;
                QCOMPARE_LE(textHeight(row->accessibleText().description(), 18, width),
                            choice->y() / row->scale());
            }
        }
    }

    void largeTextDoublesThePromptAndEnlargesTheHand() {
        for (const char* language : {"en", "fa"}) {
            const AppFixture app({"--lang", language, "--pace", "instant"});
            app.resize({1366, 768});
            Players players = personAndBots(4);
            players.replace(Seat{0}, person("Maman-bozorg", Portrait::Grandmother, {.isLarge = true}));
            Random random{1};
            app.deal(*findGame("unexploded-cow"), players, 1);
            for (app.playOut(); !app.isOver(); app.act(random)) {
                if (app.turn().isAsking()) {
                    const Prompt prompt{.line = app.table().lineToWord(), .isLarge = true};
                    QVERIFY2(ribbonTextSize(app.screen().view().tableLayout().prompt, prompt) == 50,
                             qPrintable(prompt.line()));
                    QCOMPARE_GT(app.offeredCards().first()->height(), 195);
                }
            }
        }
    }

    void largeTextReachesDialogs() {
        const AppFixture app({"--lang", "en", "--pace", "instant"});
        const auto dialogsScaleFor = [&](bool isLarge) {
            app.deal(
                *findGame("bandida"),
                Players({person("Sara", Portrait::Girl, {.isLarge = isLarge}), botIn(Seat{1}, Level::Easy)}),
                1);
            app.click("restart");
            return app.find<Dialog>()->scale();
        };
        const qreal usual = dialogsScaleFor(false);
        QCOMPARE_GT(dialogsScaleFor(true), usual * 1.25);
    }

    void playGoesClockwiseInBothDirections() {
        for (const GameUi& game : allGameUis()) {
            for (const Transcript& table : everyTable(game.kind)) {
                const TableLayout english =
                    game.presenter.layout({table.seatCount, {Seat{1}}, table.options, Qt::LeftToRight});
                const TableLayout persian =
                    game.presenter.layout({table.seatCount, {Seat{1}}, table.options, Qt::RightToLeft});
                QCOMPARE(persian.seats[Seat{1}].mat.bottom(), playArea(belowTheBar).bottom());
                qreal angle = 270; // anticlockwise from the right, so going clockwise it falls
                for (Seat seat = nextSeat(Seat{1}, table.seatCount); seat != Seat{1};
                     seat = nextSeat(seat, table.seatCount)) {
                    QCOMPARE(persian.seats[seat].mat, english.seats[seat].mat);
                    const qreal next = QLineF({640, 470}, persian.seats[seat].mat.center()).angle();
                    QCOMPARE_LT(next, std::exchange(angle, next));
                }
            }
        }
    }

    void everyScreenFitsItsWordsAndButtons_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << "en";
        QTest::newRow("fa") << "fa";
    }

    void everyScreenFitsItsWordsAndButtons() {
        QFETCH(const QString, language);
        const QStringList longNames{QString(longestName, u'W'), "Mohammad-Reza Esfandiari",
                                    "سیده فاطمه‌زهرا شمس‌آبادی",
                                    QString(longestName, u'ش')};
        static QStringList clipped;
        clipped.clear();
        const QtMessageHandler usual =
            qInstallMessageHandler([](QtMsgType, const QMessageLogContext& context, const QString& message) {
                if (QByteArray(context.category) == clippedText().categoryName()) {
                    clipped.append(message);
                }
            });
        QStringList problems;
        AppFixture app({"--lang", language, "--pace", "instant"});
        std::size_t scenes = 0;
        tourScenes(app, longNames, [&](const QString& scene) {
            // Sizes of one shape lay out alike, so the dearest ones take turns.
            const std::array dear{QSize(3840, 2160), QSize(683, 384), QSize(683, 384), QSize(683, 384)};
            for (const QSize size : {dear.at(scenes++ % dear.size()), QSize(2560, 1080), QSize(768, 1366),
                                     QSize(1024, 768), QSize(1280, 720)}) {
                app.resize(size);
                if (const QString overlap = overlapOnScreen(app); !overlap.isEmpty()) {
                    problems.append(
                        QStringLiteral("%1 at width %2: %3").arg(scene).arg(size.width()).arg(overlap));
                }
            }
        });
        qInstallMessageHandler(usual);
        clipped.removeDuplicates();
        problems += clipped;
        for (const QString& problem : std::as_const(problems)) {
            qInfo().noquote() << problem; // a failure's own message is cut short
        }
        QCOMPARE(problems.size(), 0);
    }

    void aLongNameIsCutShortBeforeItsSentenceShrinks() {
        const QString sentence = isolated(QString(longestName, u'W')) + " wins";
        QCOMPARE(fittedSize(sentence, {180, 26}, 22), 17);
    }

    void clippedTextIsReported() {
        QImage image(10, 10, QImage::Format_RGB32);
        QPainter painter(&image);
        QTest::ignoreMessage(QtDebugMsg, QRegularExpression("does not fit"));
        drawText(painter, {0, 0, textWidth("It would fit at 15", 15) + 2, 20}, "It would fit at 15", {});
    }
};

GAVESTAN_SUITE(layout, LayoutTest)

} // namespace gavestan::test

#include "layout_test.moc"
