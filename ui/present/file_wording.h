#pragma once

#include "core/records/file_error.h"

#include <QString>

namespace gavestan {

/// One line that names the cause, and the key or the move at fault.
QString describe(const FileProblem& problem);

/// A path as the system writes it, for use inside a sentence.
QString pathInWords(const QString& path);

/// The file's name, and the cause on a line below it.
QString describe(const FileTrouble& trouble);

// Each of these takes at least one trouble.
QString describeDamagedGames(const QList<FileTrouble>& troubles);
QString describeGamesLeftOut(const QList<FileTrouble>& troubles);
/// The troubles are all of one file.
QString describeSettingsTroubles(const QList<FileTrouble>& troubles);

QString describeFailedSave(const QString& folder, const FileProblem& problem);

} // namespace gavestan
