#include "ui/screens/setup/terms_dialog.h"

#include "ui/present/game_ui.h"
#include "ui/present/game_wording.h"

namespace gavestan {
namespace {

enum class RulesOption : std::uint8_t { Family, Booklet, House };

RulesOption optionOf(const RulesChoice& rules) {
    const Preset* preset = std::get_if<Preset>(&rules);
    if (preset == nullptr) {
        return RulesOption::House;
    }
    return *preset == Preset::Family ? RulesOption::Family : RulesOption::Booklet;
}

QString whatTheRulesAre(const SetUp& setUp) {
    const Wording& wording = uiOf(setUp.game()).wording;
    if (const QString caution = wording.caution(setUp.options()); !caution.isEmpty()) {
        return caution;
    }
    return optionOf(setUp.rulesOf(setUp.game())) == RulesOption::Booklet
               ? Tr::tr("As the game's booklet prints them.")
               : wording.whatFamilyAdds();
}

} // namespace

TermsDialog::TermsDialog(const SetUp& setUp, const SetUpChange& change, QWidget* parent)
    : Dialog([&setUp] { return uiOf(setUp.game()).wording.title(); }, 700, parent) {
    auto* rules = new ChoiceRow(
        Tr::phrase("Rules"), [&setUp] { return whatTheRulesAre(setUp); },
        {{"family", Tr::phrase("Family"), {"rules-family"}},
         {"booklet", Tr::phrase("Booklet"), {"rules-booklet"}},
         {"house", Tr::phrase("House rules"), {"rules-house"}}},
        this);
    rules->showChosen(static_cast<int>(optionOf(setUp.rulesOf(setUp.game()))));
    connect(rules, &ChoiceRow::chosen, this, [this, rules, change](int choice) {
        const auto option = static_cast<RulesOption>(choice);
        if (option == RulesOption::House) {
            dismiss();
            emit houseRulesWanted();
            return;
        }
        change([=](SetUp& changed) {
            changed.setRules(changed.game(),
                             option == RulesOption::Family ? Preset::Family : Preset::Booklet);
        });
        rules->showChosen(choice);
    });

    std::vector<ChoiceRow::Choice> lengths;
    for (int wins = 1; wins <= Match::longest; ++wins) {
        lengths.push_back({"match-" + QString::number(wins - 1), [wins] { return matchLengthInWords(wins); },
                           QStringList(wins, "cup")});
    }
    auto* length = new ChoiceRow(Tr::phrase("Match length"), {}, lengths, this);
    length->showChosen(setUp.matchOptions().winsNeeded - 1);
    connect(length, &ChoiceRow::chosen, this,
            [change](int choice) { change([=](SetUp& changed) { changed.setWinsNeeded(choice + 1); }); });

    setBody([=](qreal /*width*/) {
        return lay::column(
            {lay::panel(rules, ChoiceRow::designHeight), lay::panel(length, ChoiceRow::designHeight)});
    });
    addButtonRow({done()});
}

QString rulesArt(const RulesChoice& rules) {
    return std::array{"rules-family", "rules-booklet", "rules-house"}.at(
        static_cast<std::size_t>(optionOf(rules)));
}

QString rulesTitle(const RulesChoice& rules) {
    return std::array{Tr::tr("Family rules"), Tr::tr("Booklet rules"), Tr::tr("House rules")}.at(
        static_cast<std::size_t>(optionOf(rules)));
}

} // namespace gavestan
