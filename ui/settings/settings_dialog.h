#pragma once

#include "ui/kit/form_dialog.h"
#include "ui/shell/shell.h"

namespace gavestan {

class SettingsDialog : public FormDialog {
    Q_OBJECT

public:
    SettingsDialog(const Shell& shell, QWidget* parent);
};

} // namespace gavestan
