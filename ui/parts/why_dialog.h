#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/coaching.h"

namespace gavestan {

/// The chance to win after each candidate, and whether that is exact.
class WhyDialog : public Dialog {
    Q_OBJECT

public:
    WhyDialog(const Coaching& coaching, const Advice& advice, QWidget* parent);
};

} // namespace gavestan
