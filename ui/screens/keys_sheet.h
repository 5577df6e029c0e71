#pragma once

#include "ui/kit/sheet.h"

namespace gavestan {

/// Lists the keys.
class KeysSheet : public Sheet {
    Q_OBJECT

public:
    explicit KeysSheet(QWidget* parent);
};

} // namespace gavestan
