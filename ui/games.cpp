#include "ui/games.h"

#include "core/bandida/kind.h"
#include "core/unexploded_cow/kind.h"
#include "ui/bandida/awards.h"
#include "ui/bandida/presenter.h"
#include "ui/bandida/teaching.h"
#include "ui/bandida/wording.h"
#include "ui/unexploded_cow/awards.h"
#include "ui/unexploded_cow/presenter.h"
#include "ui/unexploded_cow/teaching.h"
#include "ui/unexploded_cow/wording.h"

#include <array>

namespace gavestan {

std::span<const GameUi> allGameUis() {
    static const std::array games{
        GameUi{bandida::kind(), bandida::presenter(), bandida::wording(), bandida::awards(),
               bandida::rulebook(), bandida::lesson(), bandida::coaching()},
        GameUi{unexploded_cow::kind(), unexploded_cow::presenter(), unexploded_cow::wording(),
               unexploded_cow::awards(), unexploded_cow::rulebook(), unexploded_cow::lesson(),
               unexploded_cow::coaching()},
    };
    return games;
}

const GameUi& uiOf(const GameKind& kind) {
    return *std::ranges::find(allGameUis(), &kind, [](const GameUi& game) { return &game.kind; });
}

} // namespace gavestan
