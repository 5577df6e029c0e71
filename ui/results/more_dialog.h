#pragma once

#include "core/store/record.h"
#include "ui/kit/dialog.h"

namespace gavestan {

/// What else can be done with a finished game.
class MoreDialog : public Dialog {
    Q_OBJECT

public:
    MoreDialog(const Record& finished, bool offersSameDeal, QWidget* parent);

signals:
    void reviewWanted();
    void replayWanted();
    void sameDealWanted();
    void pictureWanted();
    void saveWanted();
    void tableWanted();
};

} // namespace gavestan
