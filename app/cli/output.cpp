#include "app/cli/commands.h"
#include "core/records/json_field.h"
#include "core/store/person_names.h"
#include "ui/present/file_wording.h"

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

/// JSON itself escapes only those below the space.
QString withControlsEscaped(const QString& json) {
    QString escaped;
    for (const QChar character : json) {
        escaped +=
            isControl(character) ? QString::asprintf("\\u%04x", character.unicode()) : QString(character);
    }
    return escaped;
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
    printLine(withControlsEscaped(u'{' + texts.join(", ") + u'}'));
}

QString forTerminal(QString text) {
    return text.remove(QChar(0x2068)).remove(QChar(0x2069));
}

void printProblem(const QString& file, const QString& problem) {
    printError(printable(file) + ": " + problem);
}

void printProblem(const QString& file, const FileProblem& problem) {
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
        } catch (const FileError& error) {
            printProblem(file, error.problem());
            status = ExitStatus::Failed;
        }
    }
    return status;
}

} // namespace gavestan::cli
