#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/rulebook.h"

namespace gavestan {

/// Explains one kind of day.
class DayDialog : public Dialog {
public:
    DayDialog(Weather weather, const std::function<DayRule()>& rule, QWidget* parent);
};

} // namespace gavestan
