#pragma once

#include "ui/kit/sheet.h"
#include "ui/presenter/presenter.h"

#include <vector>

// Sheets that show cards large enough for anybody.
namespace gavestan {

/// Spreads out a face-up pile for anyone to look through.
class UsedCardsSheet : public Sheet {
    Q_OBJECT

public:
    UsedCardsSheet(const Presenter& presenter, const std::vector<Face>& faces, QWidget* parent);
};

/// Each kind of card, and how many of it are still to be seen.
class UnseenCardsSheet : public Sheet {
    Q_OBJECT

public:
    /// The cards and their counts are in `language`, if one is given.
    UnseenCardsSheet(const Presenter& presenter, const MemoryAids& aids, std::optional<Language> language,
                     QWidget* parent);
};

} // namespace gavestan
