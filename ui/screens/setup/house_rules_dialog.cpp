#include "ui/screens/setup/house_rules_dialog.h"

#include "core/records/qt_text.h"
#include "ui/present/game_wording.h"

namespace gavestan {

HouseRulesDialog::HouseRulesDialog(const SetUp& setUp, const SetUpChange& change, QWidget* parent)
    : FormDialog(Tr::phrase("House rules"), 960, parent), m_options(setUp.options()) {
    const GameUi& game = uiOf(setUp.game());
    for (std::size_t option = 0; option < m_options.size(); ++option) {
        const OptionSpec& spec = game.kind.facts().options[option];
        std::vector<Phrase> labels;
        for (const OptionValue& value : spec.values) {
            labels.emplace_back([&game, value] { return valueInWords(game.kind, value); });
        }
        addRow([&game, option] { return game.wording.option(option).title; },
               [&game, option] { return game.wording.option(option).explanation; },
               {{.name = toQString(spec.key),
                 .labels = labels,
                 .chosen = static_cast<int>(std::ranges::find(spec.values, m_options[option]) -
                                            spec.values.begin()),
                 .choose = [this, &spec, option, change](int value) {
                     m_options[option] = spec.values[static_cast<std::size_t>(value)];
                     change([this](SetUp& changed) { changed.setOptions(m_options); });
                 }}});
    }
    addRow(Tr::phrase("Undo"),
           Tr::phrase("Lets people take back a move, if the others agree. It can give cards away."),
           {switchOptions("allow-undo", setUp.matchOptions().allowsUndo, [change](bool isOn) {
               change([isOn](SetUp& changed) { changed.allowUndo(isOn); });
           })});
    addButtonRow({done()});
}

} // namespace gavestan
