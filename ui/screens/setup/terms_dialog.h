#pragma once

#include "core/store/set_up.h"
#include "ui/kit/dialog.h"
#include "ui/screens/setup/choice_row.h"

namespace gavestan {

/// Chooses the rules and the length of a match. Every tap takes effect at once.
class TermsDialog : public Dialog {
    Q_OBJECT

public:
    /// `setUp` must follow each `change`.
    TermsDialog(const SetUp& setUp, const SetUpChange& change, QWidget* parent);

signals:
    void houseRulesWanted();
};

/// Of the rules that are chosen.
QString rulesArt(const RulesChoice& rules);
QString rulesTitle(const RulesChoice& rules);

} // namespace gavestan
