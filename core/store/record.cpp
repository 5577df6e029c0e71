#include "core/store/record.h"

#include "core/game/names.h"

namespace gavestan {

std::optional<Level> RecordSeat::level() const {
    if (!bot) {
        return std::nullopt;
    }
    return named<Level>(levelNames, bot->toStdString()).value_or(strongestLevel);
}

} // namespace gavestan
