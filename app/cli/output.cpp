#include "app/cli/commands.h"
#include "core/store/json_field.h"
#include "ui/presenter/record_wording.h"

#include <QJsonArray>

namespace gavestan::cli {
namespace {

QString spacedJson(const QJsonValue& value) {
    if (!value.isArray()) {
        return jsonText(value);
    }
    QStringList items;
    const QJsonArray array = value.toArray();
    for (const auto& item : array) {
        items.append(jsonText(item));
    }
    return u'[' + items.join(", ") + u']';
}

} // namespace

QCommandLineOption jsonOption() {
    return {"json", "Print one JSON object a line."};
}

void printJson(const QList<std::pair<QString, QJsonValue>>& members) {
    QStringList texts;
    for (const auto& [key, value] : members) {
        texts.append(jsonText(key) + ": " + spacedJson(value));
    }
    printLine(u'{' + texts.join(", ") + u'}');
}

QString forTerminal(QString text) {
    return text.remove(QChar(0x2068)).remove(QChar(0x2069));
}

void printProblem(const QString& file, const RecordProblem& problem) {
    printError(QString(file).replace(u'\n', u' ') + ": " + forTerminal(describe(problem)));
}

} // namespace gavestan::cli
