#include "ui/setup/match_options_dialog.h"

#include "ui/present/game_wording.h"
#include "ui/settings/settings_dialog.h"

namespace gavestan {

MatchOptionsDialog::MatchOptionsDialog(MatchOptions matchOptions,
                                       const std::function<void(MatchOptions)>& choose, QWidget* parent)
    : Dialog([] { return Tr::tr("How shall we play?"); }, {1120, 380}, parent), m_matchOptions(matchOptions) {
    RadioRow lengths{
        .name = "match", .chosen = matchOptions.winsNeeded - 1, .choose = [this, choose](int option) {
            m_matchOptions.winsNeeded = option + 1;
            choose(m_matchOptions);
        }};
    for (int wins = 1; wins <= Match::longest; ++wins) {
        lengths.labels.emplace_back([wins] { return matchLengthInWords(wins); });
    }
    addSetting(
        {0, 92, panelSize().width(), 84}, [] { return Tr::tr("Match"); },
        [] { return Tr::tr("Each game won earns a cup, and everyone takes a turn at going first."); },
        lengths);
    addSetting(
        {0, 188, panelSize().width(), 84}, [] { return Tr::tr("Undo"); },
        [] { return Tr::tr("Lets people take back a move, if the others agree. It can give cards away."); },
        switchOptions("allow-undo", matchOptions.allowsUndo, [this, choose](bool isOn) {
            m_matchOptions.allowsUndo = isOn;
            choose(m_matchOptions);
        }));
    addButtonRow({{"done", [] { return Tr::tr("Done"); }, "choice-done"}});
}

} // namespace gavestan
