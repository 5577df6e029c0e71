#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "tests/support/file_steps.h"
#include "tests/support/test_main.h"
#include "ui/bandida/pieces.h"
#include "ui/kit/shapes.h"
#include "ui/screens/print/boxed_game.h"
#include "ui/screens/print/printout.h"
#include "ui/table/card_painter.h"
#include "ui/unexploded_cow/pieces.h"

#include <QDesktopServices>
#include <QProcess>
#include <QStandardPaths>
#include <QUrl>

namespace gavestan::test {
namespace {

/// How many there are of each "front on back".
using Tally = QMap<QString, int>;

constexpr int pixelsToTheMillimetre = 4;
constexpr QSizeF pokerMillimetres(63.5, 88.9);

/// So coarse that a pixel's shift, or another way of smoothing edges, does not count.
QImage thumbnailOf(const QImage& card) {
    const int outline = card.width() / 32; // which paper leaves out
    return card.copy(card.rect().adjusted(outline, outline, -outline, -outline))
        .scaled(40, 56, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_RGB32);
}

/// The mean for each colour of each pixel, from 0 to 255.
double meanDifference(const QImage& one, const QImage& other) {
    double sum = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            const QRgb a = one.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            sum +=
                std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
        }
    }
    return sum / (3 * one.width() * one.height());
}

QImage whitePaper(QSize size) {
    QImage paper(size, QImage::Format_RGB32);
    paper.fill(Qt::white);
    return paper;
}

/// Knows every piece of both games by how the screen draws it.
class CardReader {
public:
    explicit CardReader(Language language) {
        const LanguageScope readers(language);
        learn("back", CardLook());
        learn("bandit", bandida::banditLook());
        for (const bandida::Cow cow : bandida::allCows) {
            learn("cow-" + QString::number(valueOf(cow)), lookOf(cow, bandida::Posture::OnCard));
        }
        for (std::size_t card = 0; card < unexploded_cow::allCards.size(); ++card) {
            learn(toQString(unexploded_cow::kind().facts().cardNames[card]),
                  lookOf(unexploded_cow::allCards.at(card)));
        }
        for (const char* token :
             {"token-lasso", "token-lasso-spent", "token-cow", "token-collected", "token-leader"}) {
            learn(token, emblem(token));
        }
        learn("token-rule", emblem("choice-weather"));
        learn("token-rule of one side", emblem("side-a"));
        learn("token-rule of the other", emblem("side-b"));
        m_known.insert("nothing", thumbnailOf(whitePaper({40, 56})));
    }

    /// Cuts poker cards, which lie on their sides, from the middle of each sheet, and turns each over.
    Tally tally(const QList<QImage>& pages, Paper paper) const {
        const int cardsAcross = paper == Paper::A4 ? 4 : 3;
        Tally tally;
        QList<QImage> days;
        for (qsizetype page = 2; page < pages.size(); page += 2) {
            const QImage front = pages[page].transformed(QTransform().rotate(90));
            const QImage back = pages[page + 1].transformed(QTransform().rotate(-90));
            const QSizeF card = pokerMillimetres * pixelsToTheMillimetre;
            const QRectF grid = middleOf(front.rect(), {card.width() * cardsAcross, card.height() * 2});
            for (int number = 0; number < cardsAcross * 2; ++number) {
                const auto [row, column] = std::div(number, cardsAcross);
                const QRectF place =
                    MatLayout{grid}(column * card.width(), row * card.height(), card.width(), card.height());
                const QRectF behind({front.width() - place.right(), place.top()}, card);
                const QString itsBack = read(back, behind.toRect());
                if (itsBack.startsWith("token-rule")) { // the screen has no such card, so each need only
                                                        // differ from the rest
                    const QImage day = thumbnailOf(front.copy(place.toRect()));
                    if (std::ranges::none_of(
                            days, [&](const QImage& other) { return meanDifference(day, other) < 1; })) {
                        days.append(day);
                    }
                    tally.insert("rule cards", static_cast<int>(days.size()));
                } else {
                    ++tally[read(front, place.toRect()) + " on " + itsBack];
                }
            }
        }
        tally.remove("nothing on nothing");
        return tally;
    }

private:
    void learn(const QString& name, const CardLook& look) {
        QImage card({400, 560}, QImage::Format_RGB32);
        card.fill(colour::ivory);
        QPainter painter(&card);
        const QRectF place = look.isCard() ? QRectF(card.rect()) : squareAround({200, 236}, 240);
        drawCard(painter, place, look, place.size());
        painter.end();
        m_known.insert(name, thumbnailOf(card));
    }

    /// A card is in place if no cut a millimetre away is more like it. The screen has no frame for a token.
    QString read(const QImage& page, const QRect& place) const {
        const QImage seen = thumbnailOf(page.copy(place));
        const auto nearest = std::ranges::min_element(m_known, {}, std::bind_front(meanDifference, seen));
        const auto isBetter = [&](QPoint shift) {
            const QImage shifted = thumbnailOf(page.copy(place.translated(shift * pixelsToTheMillimetre)));
            return meanDifference(shifted, *nearest) <= meanDifference(seen, *nearest);
        };
        const bool isACard = nearest.key() != "nothing" && !nearest.key().startsWith("token");
        const std::array<QPoint, 4> shifts{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
        return isACard && std::ranges::any_of(shifts, isBetter) ? nearest.key() + " out of place"
                                                                : nearest.key();
    }

    QMap<QString, QImage> m_known;
};

QList<QImage> renderedByPoppler(const QByteArray& pdf) {
    const QTemporaryDir folder;
    QProcess poppler;
    poppler.start("pdftoppm",
                  {"-r", QString::number(25.4 * pixelsToTheMillimetre), "-", folder.filePath("page")});
    poppler.write(pdf);
    poppler.closeWriteChannel();
    poppler.waitForFinished(-1);
    QList<QImage> pages;
    for (const QFileInfo& file : QDir(folder.path()).entryInfoList(QDir::Files, QDir::Name)) {
        pages.append(QImage(file.filePath()));
    }
    return pages;
}

double inkOn(const Printout& printout) {
    double ink = 0;
    for (int number = 0; number < printout.pageCount(); ++number) {
        const QImage blank = whitePaper((printout.pageSize() / 8).toSize());
        QImage page = blank;
        QPainter painter(&page);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(1.0 / 8, 1.0 / 8);
        printout.drawPage(painter, number);
        painter.end();
        ink += meanDifference(page, blank);
    }
    return ink;
}

QString leafletWords(const GameKind& kind, const RulesChoice& rules) {
    const BoxedGame game(kind, rules);
    QString words = game.rulesName() + u'\n' + game.headStart(allClovers.at(1)).words;
    for (const auto& part : {game.setUp(), game.rules()}) {
        for (const IllustratedRule& rule : part) {
            words += u'\n' + rule.words;
        }
    }
    return words;
}

} // namespace

class PrintingTest : public Suite {
    Q_OBJECT

    QUrl m_opened;

public slots:
    void noteOpened(const QUrl& file) { m_opened = file; }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void theCardsOnThePagesAreTheDeckOfTheRules_data() {
        QTest::addColumn<PrintOrder>("order");
        QTest::addColumn<Tally>("expected");
        const auto with = [](Tally some, const Tally& more) {
            some.insert(more);
            return some;
        };
        const Tally cows{{"cow-1 on back", 8},
                         {"cow-2 on back", 5},
                         {"cow-3 on back", 3},
                         {"bandit on bandit", 4},
                         {"rule cards", 10}};
        const QString lasso = "token-lasso on token-lasso-spent";
        const GameKind* kind = &bandida::kind();
        QTest::newRow("Bandida") << PrintOrder{kind, Preset::Family, Language::Persian, Paper::A4}
                                 << with(cows, {{lasso, 4}});
        QTest::newRow("Bandida, Booklet")
            << PrintOrder{kind, Preset::Booklet, Language::English, Paper::Letter} << cows;
        QTest::newRow("Bandida, three lassos")
            << PrintOrder{kind, Options{3, true}} << with(cows, {{lasso, 12}});

        const QString cow = "token-cow on token-collected";
        Tally numbers{{"token-leader on token-leader", 1}, {cow, 18}, {"rule cards", 10}};
        for (int number = 1; number <= 8; ++number) {
            numbers.insert(QString::number(number) + " on back", 4);
        }
        const Tally specials{{"bomb12 on back", 1},
                             {"bomb13 on back", 1},
                             {"bomb14 on back", 1},
                             {"bomb15 on back", 1},
                             {"defuser on back", 2}};
        kind = &unexploded_cow::kind();
        QTest::newRow("Cow") << PrintOrder{kind, Preset::Family, Language::Persian, Paper::Letter}
                             << with(numbers, specials);
        QTest::newRow("Cow, Booklet") << PrintOrder{kind, Preset::Booklet} << numbers;
        QTest::newRow("Cow, five to win")
            << PrintOrder{kind, Options{true, 5}} << with(with(numbers, specials), {{cow, 30}});
    }

    void theCardsOnThePagesAreTheDeckOfTheRules() {
        if (QStandardPaths::findExecutable("pdftoppm").isEmpty()) {
            QSKIP("It needs pdftoppm, from Poppler.");
        }
        QFETCH(const PrintOrder, order);
        QFETCH(const Tally, expected);
        const AppFixture app(instantEnglish());
        const QList<QImage> pages = renderedByPoppler(Printout(order).pdf());
        QCOMPARE(pages.size(), Printout(order).pageCount());
        const Tally found = CardReader(order.language).tally(pages, order.paper);
        QVERIFY2(found == expected, qPrintable(QDebug::toString(found)));
    }

    void thePagesAreOutlinesOnTheChosenPaper() {
        const AppFixture app(instantEnglish());
        for (const GameKind* kind : allGames()) {
            for (const auto& [paper, box] : {std::pair(Paper::A4, "/MediaBox [0 0 595"),
                                             std::pair(Paper::Letter, "/MediaBox [0 0 612")}) {
                const Printout printout({.kind = kind, .language = Language::Persian, .paper = paper});
                const QByteArray pdf = printout.pdf();
                QCOMPARE(pdf.count(box), printout.pageCount());
                QVERIFY(!pdf.contains("/Subtype /Image"));
            }
        }
    }

    void nothingIsPrintedWithinHalfAnInchOfAnEdge() {
        const AppFixture app(instantEnglish());
        for (const Paper paper : {Paper::A4, Paper::Letter}) {
            const Printout printout({.kind = &bandida::kind(), .paper = paper});
            for (int number = 0; number < printout.pageCount(); ++number) {
                const QImage blank = whitePaper((printout.pageSize() / 2).toSize());
                QImage page = blank;
                QPainter painter(&page);
                painter.scale(0.5, 0.5);
                printout.drawPage(painter, number);
                painter.fillRect(grown({{}, printout.pageSize()}, 1 - paperUnitsPerInch / 2.0), Qt::white);
                painter.end();
                QVERIFY2(page == blank, qPrintable(QString::number(number)));
            }
        }
    }

    void savingInkTakesLessThanHalf() {
        const AppFixture app(instantEnglish());
        for (const GameKind* kind : allGames()) {
            QCOMPARE_LT(inkOn(Printout({.kind = kind, .ink = Ink::Saving})),
                        inkOn(Printout({.kind = kind})) / 2);
        }
    }

    void theLeafletHasTheRulesInForceForEveryTable() {
        const AppFixture app(instantEnglish());
        const QString family = leafletWords(bandida::kind(), Preset::Family);
        for (const char* words :
             {"Family rules", "2 players: 5 cows each\n3 players: 4 cows each\n4 players: 3 cows each",
              "2 players: 2 lassos each\n3 to 4 players: 1 lasso each", "Last call",
              "3 to 4 players: Starts with 1 point."}) {
            QVERIFY2(family.contains(words), words);
        }
        const QString booklet = leafletWords(bandida::kind(), Preset::Booklet);
        QVERIFY(booklet.contains("standstill") && !booklet.contains("Last call") &&
                !booklet.contains("lassos each"));
        QVERIFY(leafletWords(unexploded_cow::kind(), Preset::Family).contains("Shuffle the 38 cards"));
        const QString plain = leafletWords(unexploded_cow::kind(), Options{false, 4});
        QVERIFY(plain.contains("Shuffle the 32 cards") && plain.contains("collect 4 cows") &&
                !plain.contains("Defuser keeps"));
    }

    void theMenuSavesTheTablesGameWithItsRules() {
        const AppFixture app(instantEnglish());
        app.deal(unexploded_cow::kind(), personAndBots(3), 2, Preset::Booklet);
        app.click("print");
        QCOMPARE(app.find<CachedDrawing>("preview")->accessibleText().name(),
                 "9 sheets, printed on both sides; Booklet rules");
        app.click("print-language-1");
        app.click("paper-1");
        app.click("save-ink-0");
        app.click("save-pdf");
        chooseFile(app, app.dataFolder() + "/کارت‌ها");
        QFile file(app.dataFolder() + "/کارت‌ها.pdf");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count("/MediaBox [0 0 612"), 24);
        QVERIFY(dialogsMessage(app).contains("both sides"));
        QCOMPARE(currentLanguage(), Language::English);

        QDesktopServices::setUrlHandler("file", this, "noteOpened");
        app.click("open-pdf");
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(m_opened.toLocalFile(), file.fileName());
        QVERIFY(dialogsMessage(app).contains("both sides"));
    }

    void aFileThatCannotBeWrittenIsToldOf() {
        const AppFixture app(instantEnglish());
        app.click("print");
        app.click("save-pdf");
        emit app.find<QFileDialog>()->fileSelected(app.dataFolder() + "/unplugged/cards.pdf");
        app.letSavesRetry(std::chrono::seconds(2));
        QVERIFY2(dialogsMessage(app).contains("cards.pdf"), qPrintable(dialogsMessage(app)));
    }

    void theResultsSaveAPictureOfThePodium() {
        AppFixture app(instantEnglish());
        QList<QImage> illustration;
        for (const Seat winner : allSeats(2)) {
            app.finishWonBy(bandida::kind(), personAndBots(2), winner);
            app.click("more");
            app.click("save-picture");
            const QString path = app.dataFolder() + "/podium" + QString::number(numberOf(winner));
            chooseFile(app, path);
            QCOMPARE(illustration.emplaceBack(path + ".png").size(), QSize(2000, 1500));
            QVERIFY(!illustration.last().hasAlphaChannel());
        }
        QVERIFY(illustration.first() != illustration.last());
    }
};

GAVESTAN_SUITE(printing, PrintingTest)

} // namespace gavestan::test

#include "printing_test.moc"
