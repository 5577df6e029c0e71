#pragma once

#include "ui/kit/dialog.h"

namespace gavestan {

class AboutDialog : public Dialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace gavestan
