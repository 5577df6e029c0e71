#include "ui/unexploded_cow/game_ui.h"

#include "core/unexploded_cow/kind.h"
#include "ui/unexploded_cow/awards.h"
#include "ui/unexploded_cow/presenter.h"
#include "ui/unexploded_cow/teaching.h"
#include "ui/unexploded_cow/wording.h"

namespace gavestan::unexploded_cow {

GameUi gameUi() {
    return {kind(), presenter(), wording(), awards(), rulebook(), lesson(), coaching()};
}

} // namespace gavestan::unexploded_cow
