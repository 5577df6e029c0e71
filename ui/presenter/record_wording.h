#pragma once

#include "core/store/record_error.h"

#include <QString>

namespace gavestan {

/// One line that names the cause, and the key or the move at fault.
QString describe(const RecordProblem& problem);

} // namespace gavestan
