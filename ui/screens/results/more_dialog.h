#pragma once

#include "core/records/record.h"
#include "ui/kit/dialog.h"

namespace gavestan {

/// What else can be done with a finished game.
class MoreDialog : public Dialog {
    Q_OBJECT

public:
    MoreDialog(const Record& finished, const std::vector<ButtonSpec>& ways, QWidget* parent);
};

} // namespace gavestan
