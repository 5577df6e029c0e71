#pragma once

#include "ui/kit/dialog.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// A row of two buttons, On and Off.
Dialog::RadioRow switchOptions(const QString& name, bool isOn, const std::function<void(bool)>& turn);

class SettingsDialog : public Dialog {
    Q_OBJECT

public:
    SettingsDialog(const Shell& shell, QWidget* parent);
};

} // namespace gavestan
