#pragma once

#include "ui/kit/sheet.h"
#include "ui/model/settings.h"

namespace gavestan {

class SettingsSheet : public Sheet {
    Q_OBJECT

public:
    SettingsSheet(Settings& settings, QWidget* parent);

signals:
    void volumeChosen();

private:
    void addSwitch(qreal top, OptionRow row, bool isOn, const std::function<void(bool)>& turn);
};

} // namespace gavestan
