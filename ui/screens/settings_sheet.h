#pragma once

#include "ui/kit/sheet.h"
#include "ui/model/settings.h"

namespace gavestan {

/// On and Off.
Sheet::OptionRow switchOptions(const QString& name, bool isOn, const std::function<void(bool)>& turn);

class SettingsSheet : public Sheet {
    Q_OBJECT

public:
    SettingsSheet(Settings& settings, QWidget* parent);

signals:
    void volumeChosen();
    void keysWanted();
    void aboutWanted();

private:
    OptionRow volumeOptions(Settings& settings);
};

} // namespace gavestan
