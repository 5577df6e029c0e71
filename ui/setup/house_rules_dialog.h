#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/game_ui.h"

#include <functional>

namespace gavestan {

/// Sets each of a game's options on its own. Every tap takes effect at once.
class HouseRulesDialog : public Dialog {
    Q_OBJECT

public:
    HouseRulesDialog(const GameUi& game, Options options, const std::function<void(const Options&)>& choose,
                     QWidget* parent);

private:
    Options m_options;
};

} // namespace gavestan
