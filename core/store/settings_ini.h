#pragma once

#include "core/store/file_error.h"

#include <QJsonObject>

namespace gavestan {

/// What the `settings.ini` of release 0.1 holds, in the shapes of the two files that took its place. Every
/// value is still text, or a list of texts.
struct SettingsIni {
    QJsonObject settings;
    QJsonObject people;
    /// What is wrong with the lines that are left out.
    QList<FileProblem> problems;
};

/// It reads what `QSettings` wrote, and takes what a person typed as it stands. `QSettings` itself cannot: a
/// stray quote or comma in a name makes it drop people without a word.
SettingsIni parseSettingsIni(const QByteArray& bytes);

} // namespace gavestan
