#include "tests/support/every_table.h"
#include "tests/support/scenes.h"
#include "tests/support/test_main.h"
#include "ui/kit/shapes.h"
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

    static QString overlapIn(const TableLayout& layout, int seatCount) {
        QList<Part> mats{{"the prompt", grown(layout.prompt, -3)},
                         {"the unseen cards", layout.unseen},
                         {"the note", layout.note}};
        QList<Part> parts = mats;
        parts += {{"the own total", layout.ownTotal}, {"the own bar", layout.ownBar}};
        for (const Seat seat : allSeats(seatCount)) {
            const SeatLayout& mat = layout.seats[seat];
            const QString whose = QStringLiteral("seat %1's ").arg(numberOf(seat));
            mats.append({whose + "mat", mat.mat});
            parts += {{whose + "portrait", mat.portrait},
                      {whose + "name", mat.name},
                      {whose + "caption", mat.caption},
                      {whose + "score", mat.score},
                      {whose + "total", mat.total},
                      {whose + "score caption", mat.scoreCaption},
                      {whose + "bar", mat.bar}};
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
        for (const QRectF& button : layout.buttons) {
            parts.append({"a button", grown(button, -3)});
        }
        const QRectF carpet = grown(belowTheBar, -20);
        return overlapAmong(mats, carpet, 2) + overlapAmong(parts, carpet, 2);
    }

    static std::vector<TableShape> everyShapeOf(const Transcript& table) {
        const std::array seatings{
            Seating(), Seating{.openHands = allSeats(table.seatCount), .choosing = Choosing::WholePile},
            Seating{.hasLargeReader = true},
            Seating{
                .openHands = allSeats(table.seatCount), .own = {.isLarge = true}, .hasLargeReader = true}};
        std::vector<TableShape> shapes;
        for (const Seating& seating : seatings) {
            for (const Qt::LayoutDirection direction : {Qt::LeftToRight, Qt::RightToLeft}) {
                for (const bool showdown : {false, true}) {
                    shapes.push_back({table.seatCount, seating, table.options, direction, showdown});
                }
            }
        }
        return shapes;
    }

    /// Among the buttons and labels of the screen or dialog in front, and among those of the bar.
    static QString overlapOnScreen(const AppFixture& app) {
        QString problems;
        const QWidget* dialog = app.find<Dialog>();
        const QWidget* front = dialog != nullptr ? dialog : app.find<CarpetScreen>();
        for (const QWidget* canvas : {front, static_cast<const QWidget*>(app.find<TopBar>())}) {
            QList<Part> parts;
            for (const QWidget* child : canvas->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
                const bool isScenery = canvas != dialog && child->inherits("gavestan::CachedDrawing") &&
                                       !canvas->inherits("gavestan::TopBar");
                if (child->isVisible() && !isScenery && !child->inherits("gavestan::Canvas")) {
                    parts.append(
                        {child->metaObject()->className() + (u' ' + child->objectName()), child->geometry()});
                }
            }
            problems += overlapAmong(parts, canvas->rect(),
                                     3 * Canvas::of(*canvas->findChild<CachedDrawing*>()).scale());
        }
        return problems;
    }

private slots:
    void initTestCase() { QLoggingCategory::setFilterRules("gavestan.clipped.debug=true"); }

    void nothingOverlapsAtAnyTable() {
        QStringList overlaps;
        for (const GameUi& game : allGameUis()) {
            for (const Transcript& table : everyTable(game.kind)) {
                for (const TableShape& shape : everyShapeOf(table)) {
                    if (const QString overlap = overlapIn(game.presenter.layout(shape), table.seatCount);
                        !overlap.isEmpty()) {
                        overlaps.append(QStringLiteral("%1 seats: %2").arg(table.seatCount).arg(overlap));
                    }
                }
            }
        }
        overlaps.removeDuplicates();
        QVERIFY2(overlaps.isEmpty(), qPrintable(overlaps.join(u'\n')));
    }

    void largeTextDoublesEveryPromptAndEnlargesTheHand() {
        for (const char* language : {"en", "fa"}) {
            const AppFixture app({"--lang", language, "--pace", "instant"});
            app.resize({1366, 768});
            Players players = personAndBots(4);
            players.replace(Seat{0}, person("Maman-bozorg", Portrait::Grandmother, {.isLarge = true}));
            for (const GameUi& game : allGameUis()) {
                Random random{1};
                app.deal(game.kind, players, 1);
                for (app.playOut(); !app.isOver(); app.act(random)) {
                    if (app.turn().isAsking()) {
                        const QString line = app.table().line();
                        QVERIFY2(promptTextSize(app.screen().view().tableLayout().prompt, {line, {}, true}) ==
                                     50,
                                 qPrintable(line));
                        QCOMPARE_GT(app.offeredCards().first()->height(),
                                    game.kind.facts().hasSecrets ? 220 : 150);
                    }
                }
            }
        }
    }

    void playGoesClockwiseInBothDirections() {
        for (const GameUi& game : allGameUis()) {
            for (const Transcript& table : everyTable(game.kind)) {
                const TableLayout english =
                    game.presenter.layout({table.seatCount, {Seat{1}}, table.options, Qt::LeftToRight});
                const TableLayout persian =
                    game.presenter.layout({table.seatCount, {Seat{1}}, table.options, Qt::RightToLeft});
                QCOMPARE(persian.seats[Seat{1}].mat.top(), bottomStrip.top());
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
        int scenes = 0;
        tourScenes(app, longNames, [&](const QString& scene) {
            const std::array others{QSize(3840, 2160), QSize(1024, 1280), QSize(2560, 1080)};
            for (const QSize size : {others.at(scenes++ % 3), QSize(960, 540), QSize(1366, 768)}) {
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
        QVERIFY2(problems.isEmpty(), qUtf8Printable(problems.join(u'\n')));
    }

    void clippedTextIsReported() {
        QImage image(10, 10, QImage::Format_RGB32);
        QPainter painter(&image);
        QTest::ignoreMessage(QtDebugMsg, QRegularExpression("does not fit"));
        drawText(painter, {0, 0, 40, 14}, "Far too many words for so small a box", {});
    }
};

GAVESTAN_SUITE(layout, LayoutTest)

} // namespace gavestan::test

#include "layout_test.moc"
