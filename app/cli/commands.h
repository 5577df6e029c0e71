#pragma once

#include "app/arguments.h"
#include "core/store/record_error.h"

#include <QJsonValue>
#include <QList>
#include <QStringList>

#include <utility>

// The commands of `gavestan-cli`. Each takes the command line without its own name. See docs/command-line.md.
namespace gavestan::cli {

ExitStatus replay(const QStringList& commandLine);
ExitStatus arena(const QStringList& commandLine);

QCommandLineOption jsonOption();

/// One object on one line, with its keys in this order.
void printJson(const QList<std::pair<QString, QJsonValue>>& members);

/// Without the direction marks that the window needs, which terminals show as boxes.
QString forTerminal(QString text);

void printProblem(const QString& file, const RecordProblem& problem);

} // namespace gavestan::cli
