#pragma once

#include "core/store/new_games.h"
#include "ui/kit/dialog.h"

namespace gavestan {

/// How long a match is, and whether moves can be taken back. Every tap takes effect at once.
class MatchOptionsDialog : public Dialog {
    Q_OBJECT

public:
    MatchOptionsDialog(MatchOptions matchOptions, const std::function<void(MatchOptions)>& choose,
                       QWidget* parent);

private:
    MatchOptions m_matchOptions;
};

} // namespace gavestan
