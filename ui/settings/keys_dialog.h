#pragma once

#include "ui/kit/dialog.h"

namespace gavestan {

/// Lists the keys.
class KeysDialog : public Dialog {
    Q_OBJECT

public:
    explicit KeysDialog(QWidget* parent);
};

} // namespace gavestan
