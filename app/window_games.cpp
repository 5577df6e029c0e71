#include "app/window_games.h"

#include "ui/bandida/game_ui.h"
#include "ui/bandida/skin/skin.h"
#include "ui/story/story.h"
#include "ui/unexploded_cow/game_ui.h"
#include "ui/unexploded_cow/skin/skin.h"

namespace gavestan {

void registerWindowGames() {
    registerGame(bandida::gameUi(), bandida::skin());
    registerGame(unexploded_cow::gameUi(), unexploded_cow::skin());
    const std::vector<Place> outward = tale::places();
    registerStory({outward, tale::wayHome(outward), tale::badges(), tale::praise});
}

} // namespace gavestan
