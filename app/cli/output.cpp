#include "app/cli/commands.h"
#include "core/store/json_field.h"
#include "ui/presenter/record_wording.h"

#include <QJsonArray>

namespace gavestan::cli {
namespace {

QString spacedJson(const QJsonValue& value) {
    if (value.isObject()) {
        QStringList members;
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            members.append(jsonText(member.key()) + ": " + jsonText(member.value()));
        }
        return u'{' + members.join(", ") + u'}';
    }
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

void printJson(const JsonMembers& members) {
    QStringList texts;
    for (const auto& [key, value] : members) {
        texts.append(jsonText(key) + ": " + spacedJson(value));
    }
    printLine(u'{' + texts.join(", ") + u'}');
}

QString forTerminal(QString text) {
    return text.remove(QChar(0x2068)).remove(QChar(0x2069));
}

void printProblem(const QString& file, const QString& problem) {
    printError(QString(file).replace(u'\n', u' ') + ": " + problem);
}

void printProblem(const QString& file, const RecordProblem& problem) {
    printProblem(file, forTerminal(describe(problem)));
}

ExitStatus forEachRecord(const QString& command, const QStringList& files,
                         const std::function<ExitStatus(const QString& file, const LoadedGame&)>& handle) {
    if (files.isEmpty()) {
        throw UsageError(command + " needs at least one FILE.");
    }
    ExitStatus status = ExitStatus::Done;
    for (const QString& file : files) {
        try {
            status = std::max(status, handle(file, readRecord(file)));
        } catch (const RecordError& error) {
            printProblem(file, error.problem());
            status = ExitStatus::BadFile;
        }
    }
    return status;
}

} // namespace gavestan::cli
