#include "ui/bandida/game_ui.h"

#include "core/bandida/kind.h"
#include "ui/bandida/awards.h"
#include "ui/bandida/presenter.h"
#include "ui/bandida/teaching.h"
#include "ui/bandida/wording.h"

namespace gavestan::bandida {

GameUi gameUi() {
    return {kind(), presenter(), wording(), awards(), rulebook(), lesson(), coaching()};
}

} // namespace gavestan::bandida
