#include "tests/support/test_main.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace gavestan::test {

class TranslationsTest : public Suite {
    Q_OBJECT

    struct Message {
        QString source;
        QString type;
        QStringList forms;
    };

    /// The catalogue as lupdate leaves it after reading the code, which adds what is missing as unfinished.
    static QList<Message> updated(const QByteArray& catalogue, const QStringList& flags) {
        const QTemporaryDir folder;
        const QString copy = folder.filePath("copy.ts");
        const QStringList arguments{
            "-silent",      "-tr-function-alias", "tr+=phrase",      "-extensions", "cpp,h", "-I",
            sourcePath(""), sourcePath("ui"),     sourcePath("app"), "-ts",         copy};
        if (!writeFile(copy, catalogue) || QProcess::execute(GAVESTAN_LUPDATE, flags + arguments) != 0) {
            return {{"lupdate", "failed", {}}};
        }
        QList<Message> messages;
        QXmlStreamReader reader(contentsOf(copy));
        bool isPlural = false;
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (reader.name() == u"message") {
                isPlural = reader.attributes().hasAttribute("numerus");
            } else if (reader.name() == u"source") {
                messages.append({reader.readElementText(), {}, {}});
            } else if (reader.name() == u"translation") {
                messages.last().type = reader.attributes().value("type").toString();
            }
            if (reader.isStartElement() && reader.name() == (isPlural ? u"numerusform" : u"translation")) {
                messages.last().forms.append(reader.readElementText());
            }
        }
        return messages;
    }

    static QStringList placeholdersOf(const QString& text) {
        static const QRegularExpression placeholder(QStringLiteral(R"(%L?(n|\d+))"));
        QStringList found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
            found.append(match.captured());
        }
        found.sort();
        return found;
    }

    static QStringList problemsIn(const QByteArray& catalogue, const QStringList& flags = {}) {
        // Arabic letters and digits for Persian ones, or a space where the non-joiner belongs.
        static const QRegularExpression misspelt(
            QStringLiteral(R"([يكى\x{0660}-\x{0669}]|(^| )ن?می | ها(ی|یی)?( |$))"));
        QStringList problems;
        for (const Message& message : updated(catalogue, flags)) {
            if (!message.type.isEmpty()) {
                problems.append(message.type + ": " + message.source);
                continue;
            }
            for (const QString& form : message.forms) {
                if (form.isEmpty() || placeholdersOf(form) != placeholdersOf(message.source)) {
                    problems.append("mismatched: " + message.source);
                } else if (form.contains(misspelt)) {
                    problems.append("misspelt: " + message.source);
                }
            }
        }
        return problems;
    }

    static QByteArray persian() { return contentsOf(sourcePath("translations/gavestan_fa.ts")); }

private slots:
    void persianIsComplete() { QCOMPARE(problemsIn(persian()).join(u'\n'), ""); }

    void everyPoliteSentenceIsOneThatTheCodeHas() {
        const QStringList problems = problemsIn(contentsOf(sourcePath("translations/polite_fa.ts")));
        QCOMPARE(problems.filter(QRegularExpression("^(?!unfinished)")).join(u'\n'), "");
    }

    void whateverIsFamiliarHasAPoliteForm() {
        static const QRegularExpression familiar(QStringLiteral(
            "(^| )(تو|توست|خودت|داری|کنی|کمندت|کارت‌هایت|بگذار|نگذار|بدزد|بینداز|بنشین|بگیر|بزن|کن|بده)([ .،؛:؟!]|$)"));
        const QStringList lacking = problemsIn(contentsOf(sourcePath("translations/polite_fa.ts")));
        for (const Message& message : updated(persian(), {})) {
            QVERIFY2(!message.forms.first().contains(familiar) ||
                         !lacking.contains("unfinished: " + message.source),
                     qPrintable(message.source));
        }
    }

    void englishHasEveryPlural() {
        QCOMPARE(
            problemsIn(contentsOf(sourcePath("translations/gavestan_en.ts")), {"-pluralonly"}).join(u'\n'),
            "");
    }

    void theCheckFindsEachKindOfFault() {
        const QStringList problems = problemsIn(persian()
                                                    .replace("<source>Bandit<", "<source>Outlaw<")
                                                    .replace("<translation>مهمان %1", "<translation>مهمان %2")
                                                    .replace("<translation>کاکلی", "<translation>كاكلي"));
        for (const char* expected :
             {"unfinished: Bandit", "vanished: Outlaw", "mismatched: Guest %1", "misspelt: Kakoli"}) {
            QVERIFY2(problems.contains(expected), expected);
        }
    }
};

GAVESTAN_SUITE(translations, TranslationsTest)

} // namespace gavestan::test

#include "translations_test.moc"
