#pragma once

#include "ui/kit/form_dialog.h"
#include "ui/progress/story.h"
#include "ui/shell/shell.h"

namespace gavestan {

class SettingsDialog : public FormDialog {
    Q_OBJECT

public:
    SettingsDialog(const Shell& shell, const std::vector<Reward>& won, QWidget* parent);
};

} // namespace gavestan
