#include "core/game/names.h"
#include "core/records/qt_text.h"
#include "core/records/record_reader.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace gavestan::test {

class CasesTest : public Suite {
    Q_OBJECT

    static QList<QJsonObject> linesOf(const QString& file) {
        QList<QJsonObject> objects;
        for (const QByteArray& line : contentsOf(sourcePath("tests/cases/" + file)).trimmed().split('\n')) {
            objects.append(QJsonDocument::fromJson(line).object());
        }
        return objects;
    }

    static QStringList legalNames(const PlayedGame& game) {
        QStringList names;
        const auto view = game.view(Viewpoint::allCardsUp());
        for (const AnyMove move : view->legal) {
            names.append(toQString(nameOf(game.kind().facts().moveNames, move)));
        }
        names.sort();
        return names;
    }

private slots:
    void everyRecordHasAResult() {
        const QStringList records = QDir(sourcePath("tests/cases")).entryList({"*.gavestan"});
        QVERIFY(!records.isEmpty());
        QCOMPARE(linesOf("expected.jsonl").size(), records.size());
    }

    void givesItsResult_data() {
        QTest::addColumn<QJsonObject>("expected");
        for (const QJsonObject& line : linesOf("expected.jsonl")) {
            QTest::newRow(qPrintable(line["file"].toString())) << line;
        }
    }

    void givesItsResult() {
        QFETCH(const QJsonObject, expected);
        const LoadedGame game = readRecord(sourcePath("tests/cases/" + expected["file"].toString()));
        const auto view = game.played.view(Viewpoint::spectator());

        QCOMPARE(view->isOver(), expected["over"].toBool());
        QCOMPARE(view->toMove ? numberOf(*view->toMove) : -1, expected["toMove"].toInt(-1));
        QStringList legal = expected["legal"].toVariant().toStringList();
        legal.sort();
        QCOMPARE(legalNames(game.played), legal);
        for (const Seat seat : allSeats(view->seatCount)) {
            QCOMPARE(view->standings[seat].score, expected["scores"][numberOf(seat)].toInt());
            if (view->isOver()) {
                QCOMPARE(view->standings[seat].rank, expected["ranks"][numberOf(seat)].toInt());
            }
        }
    }

    void solvedPositionsOfferTheMovesThatHaveChances() {
        for (const QJsonObject& line : linesOf("bandida-exact.jsonl")) {
            const LoadedGame game = parseRecord(QJsonDocument(line["record"].toObject()).toJson());
            QCOMPARE(legalNames(game.played), line["chances"].toObject().keys());
        }
    }
};

GAVESTAN_SUITE(cases, CasesTest)

} // namespace gavestan::test

#include "cases_test.moc"
