#pragma once

#include "ui/games.h"
#include "ui/kit/sheet.h"

#include <functional>

namespace gavestan {

/// Sets each of a game's options on its own. Every tap takes effect at once.
class HouseRulesSheet : public Sheet {
    Q_OBJECT

public:
    HouseRulesSheet(const GameUi& game, Options options, const std::function<void(const Options&)>& choose,
                    QWidget* parent);

private:
    Options m_options;
};

} // namespace gavestan
