#include "core/bandida/kind.h"
#include "core/store/disk_errand.h"
#include "tests/support/images.h"
#include "tests/support/phone_room.h"
#include "tests/support/test_main.h"
#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/sprites.h"

#include <QPaintEvent>
#include <QSemaphore>

namespace gavestan::test {

/// What keeps the window smooth, counted in work and not in time.
class WorkTest : public Suite {
    Q_OBJECT

    /// Counts the pixels in which a widget is repainted.
    struct Repaints : QObject {
        explicit Repaints(QWidget& widget) { widget.installEventFilter(this); }

        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (const auto* paint = dynamic_cast<QPaintEvent*>(event)) {
                for (const QRect& part : paint->region()) {
                    pixels += part.width() * part.height();
                }
            }
            return false;
        }

        int pixels = 0;
    };

    /// A disk that takes no write for as long as this lives.
    struct StalledDisk {
        StalledDisk() {
            diskThread()->start([this] { gate.acquire(); });
        }
        ~StalledDisk() {
            gate.release();
            diskThread()->waitForDone();
        }
        Q_DISABLE_COPY_MOVE(StalledDisk)

        QSemaphore gate;
    };

    static void letSpritesArrive() {
        QVERIFY(QTest::qWaitFor([] { return !Sprites::instance().hasAnyOnTheirWay(); }));
    }

    static void playThrough(const AppFixture& app, const GameKind& kind) {
        app.deal(kind, familyAndBots(1, 4), 7);
        Random random{1};
        for (app.playOut(); !app.isOver();) {
            app.act(random);
        }
    }

    static QImage pictureOf(const std::function<void(QPainter&)>& draw) {
        QImage image(700, 400, QImage::Format_RGB32);
        image.fill(Qt::darkGreen);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(1.5, 1.5);
        draw(painter);
        return image;
    }

private slots:
    void aSecondGameRasterisesNothingAndMakesNoCard() {
        for (const GameKind* kind : allGames()) {
            const AppFixture app(instantFlags());
            app.resize({1920, 1080});
            playThrough(app, *kind);
            playThrough(app, *kind); // its podium has other news than a first game's
            const int rasterised = Sprites::instance().waitedFor();
            const QList<CardWidget*> cards = app.screen().findChildren<CardWidget*>();

            playThrough(app, *kind);
            QCOMPARE_LE(Sprites::instance().waitedFor() - rasterised, 2); // the nearest badge may be another
            QCOMPARE(app.screen().findChildren<CardWidget*>().size(), cards.size());
        }
    }

    void theLargestScreenHasRoomForAGamesPictures() {
        const auto rasterisedAt = [](QSize size) {
            const AppFixture app(instantFlags());
            app.resize(size);
            Sprites::instance().clear();
            const int before = Sprites::instance().waitedFor();
            playThrough(app, bandida::kind());
            return Sprites::instance().waitedFor() - before;
        };
        const int usual = rasterisedAt({1920, 1080});
        QCOMPARE_LT(rasterisedAt({3840, 2160}), usual * 2); // a store that thrashes makes it ten times
    }

    void aRehearsedPictureIsNotWaitedFor() {
        const auto draw = [](QPainter& painter) { drawArt(painter, {0, 0, 111, 97}, "crown"); };
        const int before = Sprites::instance().waitedFor();
        Sprites::instance().rehearse(QTransform::fromScale(1.5, 1.5), draw);
        letSpritesArrive();
        const QImage rehearsed = pictureOf(draw);
        QCOMPARE(Sprites::instance().waitedFor(), before);

        Sprites::instance().clear();
        QCOMPARE(pictureOf(draw), rehearsed);
        QCOMPARE(Sprites::instance().waitedFor(), before + 1);
    }

    void spritesThatAreStillOnTheirWayAtTheEndAreDropped() {
        for (int round = 0; round < 20; ++round) {
            Sprites sprites;
            sprites.rehearse({}, [&](QPainter&) {
                for (int side = 300; side < 310; ++side) {
                    sprites.ofSvg(artPath("crown"), {side, side});
                }
            });
            QVERIFY(sprites.hasAnyOnTheirWay());
        }
        QCoreApplication::processEvents(); // one that arrived now would find nobody
    }

    void wordsCoverTheSameShareOfTheirBoxAtEverySize() {
        for (const QString& words :
             {QStringLiteral("Play again"), QStringLiteral("گاو طلایی، یک دست دیگر")}) {
            const auto inkAt = [&](qreal scale) {
                QImage image((QSizeF(200, 90) * scale).toSize(), QImage::Format_RGB32);
                image.fill(Qt::black);
                QPainter painter(&image);
                painter.scale(scale, scale);
                drawText(painter, {0, 0, 200, 90}, words, {30, Qt::white});
                double ink = 0;
                for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
                    ink += qGray(image.pixel(pixel % image.width(), pixel / image.width())) / 255.0;
                }
                return ink / scale / scale;
            };
            for (const qreal scale : {2.0, 2.2, 3.0, 3.0, 6.0}) {
                QCOMPARE_LT(std::abs(inkAt(scale) / inkAt(1.5) - 1), 0.06);
            }
        }
    }

    void aStretchedShapeLooksLikeOneThatIsDrawnWhole() {
        const QRectF rect(10.5, 20.5, 431.5, 203.5); // on quarters of a pixel
        const QPen pen(colour::saffron, 4.5);
        const QImage stretched =
            pictureOf([&](QPainter& painter) { fillRounded(painter, rect, 16, colour::lapis, pen); });
        const QImage whole = pictureOf([&](QPainter& painter) {
            painter.setPen(pen);
            painter.setBrush(colour::lapis);
            painter.drawRoundedRect(rect, 16, 16);
        });
        QVERIFY(lookAlike(stretched, whole));
    }

    void paintingOnlyWhatHasChangedAndWhatShowsLeavesNothingOut() {
        for (const GameKind* kind : allGames()) {
            for (const Sides& sides :
                 {Sides(), Sides{Side::First, Side::Second, Side::First, Side::Second}}) {
                const AppFixture app({"--lang", "fa", "--pace", "fast"});
                app.settings().set(&Preferences::waitAtShowdown, false);
                Transcript transcript{kind, kind->preset(Preset::Family, 4), 4, DealNumber{7}, Seat{0}};
                transcript.week = shuffledWeek(transcript.deal);
                transcript.sides = sides;
                Players players = familyAndBots(1, 4);
                players.setSides(sides);
                app.deal(transcript, players);
                for (int frame = 0; frame < 70; ++frame) {
                    if (app.turn().isAsking()) {
                        if (const QList<CardWidget*> cards = app.offeredCards(); !cards.isEmpty()) {
                            app.click(app.centreOf(cards.first()));
                        }
                        const std::vector<Choice> choices = app.turn().question().choices;
                        app.screen().controller()->turn().answer(*std::ranges::find_if(
                            choices, [](const Choice& choice) { return !choice.whyNot; }));
                    }
                    app.pass(270);
                    const QImage shown = shownIn(app.window());
                    QVERIFY2(lookAlike(paintedAfresh(app.window()), shown),
                             qPrintable(QString::number(frame)));
                }
            }
        }
    }

    void confettiRepaintsOnlyABandOfTheTable() {
        const AppFixture app(instantFlags());
        app.deal(bandida::kind(), familyAndBots(1, 4), 7);
        TableView& table = app.screen().view();
        auto* confetti = table.findChild<EffectView*>();
        confetti->showConfetti(0.5);
        app.catchUp();

        const Repaints repaints(table);
        confetti->showConfetti(0.51);
        app.catchUp();
        QCOMPARE_GT(repaints.pixels, 0);
        QCOMPARE_LT(repaints.pixels, table.width() * table.height() * 2 / 5);
    }

    void nothingUnderThePodiumIsRepainted() {
        const AppFixture app(instantFlags());
        playThrough(app, bandida::kind());
        const Repaints repaints(app.screen().view());
        app.window().repaint();
        QCOMPARE(repaints.pixels, 0);
    }

    void playAndSettingsGoOnWhileTheDiskStandsStill() {
        AppFixture app(instantFlags());
        const QString folder = app.settings().folder();
        app.deal(bandida::kind(), familyAndBots(2, 2), 7);
        {
            const StalledDisk disk;
            for (int move = 0; move < 3; ++move) {
                QVERIFY(QTest::qWaitFor([&] { return app.turn().isAsking(); }));
                app.screen().controller()->turn().answer(app.turn().question().choices.front());
            }
            app.settings().set(&Preferences::volume, 20);
            app.settings().set(&Preferences::botsTalk, false);
            QCOMPARE_GE(app.session().moveCount(), 3U);
            QVERIFY(Settings(folder).preferences().botsTalk);
        }
        app.catchUp();

        const QStringList saved = DataFolder(folder).filesOn(DataFolder::Shelf::Autosave);
        QCOMPARE(readRecord(saved.at(0)).played.moveCount(), app.session().moveCount());
        QCOMPARE(Settings(folder).preferences().volume, 20);
        QVERIFY(!Settings(folder).preferences().botsTalk);
    }
};

GAVESTAN_SUITE(work, WorkTest)

} // namespace gavestan::test

#include "core/game/dealer.h"
#include "work_test.moc"
