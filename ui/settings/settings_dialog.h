#pragma once

#include "core/store/settings.h"
#include "ui/kit/dialog.h"

namespace gavestan {

/// On and Off.
Dialog::RadioRow switchOptions(const QString& name, bool isOn, const std::function<void(bool)>& turn);

class SettingsDialog : public Dialog {
    Q_OBJECT

public:
    SettingsDialog(Settings& settings, QWidget* parent);

signals:
    void volumeChosen();
    void keysWanted();
    void aboutWanted();

private:
    RadioRow volumeOptions(Settings& settings);
};

} // namespace gavestan
