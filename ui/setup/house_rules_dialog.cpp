#include "ui/setup/house_rules_dialog.h"

#include "core/store/qt_text.h"
#include "ui/present/game_wording.h"

namespace gavestan {
namespace {

constexpr qreal ruleHeight = 92;

} // namespace

HouseRulesDialog::HouseRulesDialog(const GameUi& game, Options options,
                                   const std::function<void(const Options&)>& choose, QWidget* parent)
    : Dialog([] { return Tr::tr("House rules"); },
             {940, 186 + ruleHeight * static_cast<qreal>(options.size())}, parent),
      m_options(std::move(options)) {
    for (std::size_t option = 0; option < m_options.size(); ++option) {
        const OptionSpec& spec = game.kind.facts().options[option];
        std::vector<Phrase> labels;
        for (const OptionValue& value : spec.values) {
            labels.emplace_back([&game, value] { return valueInWords(game.kind, value); });
        }
        addSetting(
            {0, 90 + ruleHeight * static_cast<qreal>(option), panelSize().width(), ruleHeight - 14},
            [&game, option] { return game.wording.option(option).title; },
            [&game, option] { return game.wording.option(option).explanation; },
            {.name = toQString(spec.key),
             .labels = labels,
             .chosen =
                 static_cast<int>(std::ranges::find(spec.values, m_options[option]) - spec.values.begin()),
             .choose = [this, &spec, option, choose](int value) {
                 m_options[option] = spec.values[static_cast<std::size_t>(value)];
                 choose(m_options);
             }});
    }
    addButtonRow({{"done", [] { return Tr::tr("Done"); }, "choice-done"}});
}

} // namespace gavestan
