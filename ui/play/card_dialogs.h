#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/presenter.h"

#include <vector>

// Dialogs that show cards large enough for anybody.
namespace gavestan {

/// Spreads out a face-up pile for anyone to look through.
class UsedCardsDialog : public Dialog {
    Q_OBJECT

public:
    UsedCardsDialog(const Presenter& presenter, const std::vector<Face>& faces, QWidget* parent);
};

/// Each kind of card, and how many of it are still to be seen.
class UnseenCardsDialog : public Dialog {
    Q_OBJECT

public:
    /// The cards and their counts are in `language`, if one is given.
    UnseenCardsDialog(const Presenter& presenter, const MemoryAids& aids, QWidget* parent);
};

} // namespace gavestan
