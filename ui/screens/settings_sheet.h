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
    void keysWanted();

private:
    OptionRow volumeOptions(Settings& settings);
};

} // namespace gavestan
