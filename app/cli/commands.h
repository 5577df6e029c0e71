#pragma once

#include "app/arguments.h"
#include "core/records/record_reader.h"

#include <QJsonValue>
#include <QList>
#include <QStringList>

#include <utility>

// The commands of `gavestan-cli`. Each takes the command line without its own name. See docs/command-line.md.
namespace gavestan::cli {

ExitStatus replay(const QStringList& commandLine);
ExitStatus hint(const QStringList& commandLine);
ExitStatus arena(const QStringList& commandLine);
ExitStatus puzzle(const QStringList& commandLine);

QCommandLineOption jsonOption();

using JsonMembers = QList<std::pair<QString, QJsonValue>>;

/// One object on one line, with its keys in this order.
void printJson(const JsonMembers& members);

/// Without the direction marks that the window needs, which terminals show as boxes.
QString forTerminal(QString text);

void printProblem(const QString& file, const QString& problem);
void printProblem(const QString& file, const FileProblem& problem);

/// Calls `handle` for each file that can be read, and reports the others.
ExitStatus forEachRecord(const QString& command, const QStringList& files,
                         const std::function<ExitStatus(const QString& file, const LoadedGame&)>& handle);

} // namespace gavestan::cli
