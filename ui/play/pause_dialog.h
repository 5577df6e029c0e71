#pragma once

#include "ui/kit/dialog.h"
#include "ui/shell/actions.h"

namespace gavestan {

class PauseDialog : public Dialog {
    Q_OBJECT

public:
    PauseDialog(const Actions& actions, QWidget* parent);
};

} // namespace gavestan
