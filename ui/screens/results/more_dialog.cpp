#include "ui/screens/results/more_dialog.h"

#include "ui/present/game_wording.h"

namespace gavestan {

MoreDialog::MoreDialog(const Record& finished, const std::vector<ButtonSpec>& ways, QWidget* parent)
    : Dialog([finished] { return dealInWords(finished); }, 520, parent) {
    Label* terms = addLabel([finished] { return termsInWords(finished); }, {19, colour::quietInk});
    terms->setObjectName("terms");
    QList<Button*> buttons;
    for (const ButtonSpec& way : ways) {
        buttons.append(addButton(way, Button::Look::Second));
    }
    setBody([=](qreal /*width*/) {
        return lay::column({lay::words(terms), lay::grid(lay::strips(buttons, 66), 1, 2)});
    });
    addButtonRow({{"done", Tr::phrase("Close"), "choice-cancel"}});
    setFirstFocus(buttons.first());
}

} // namespace gavestan
