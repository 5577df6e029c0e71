#pragma once

#include "core/store/set_up.h"
#include "ui/kit/form_dialog.h"
#include "ui/present/game_ui.h"

namespace gavestan {

/// Sets each of a game's options on its own, and whether moves can be undone. Every tap takes effect at once.
class HouseRulesDialog : public FormDialog {
    Q_OBJECT

public:
    HouseRulesDialog(const SetUp& setUp, const SetUpChange& change, QWidget* parent);

private:
    Options m_options;
};

} // namespace gavestan
