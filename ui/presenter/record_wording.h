#pragma once

#include "core/store/record_error.h"

#include <QString>

namespace gavestan {

/// One line that names the cause, and the key or the move at fault.
QString describe(const RecordProblem& problem);

/// For use inside a sentence.
QString pathInWords(const QString& path);

/// Tells of damaged games, given their new paths.
QString describeSetAside(const QStringList& paths);

} // namespace gavestan
