#pragma once

#include "ui/kit/dialog.h"
#include "ui/shell/actions.h"

namespace gavestan {

/// Lists the keys for playing, and those of every action that has one.
class KeysDialog : public Dialog {
    Q_OBJECT

public:
    KeysDialog(const Actions& actions, QWidget* parent);
};

} // namespace gavestan
