#include "ui/results/more_dialog.h"

#include "ui/present/game_wording.h"

namespace gavestan {

MoreDialog::MoreDialog(const Record& finished, bool offersSameDeal, QWidget* parent)
    : Dialog([finished] { return dealInWords(finished); }, {520, offersSameDeal ? 668.0 : 600.0}, parent) {
    put(makeLabel([finished] { return termsInWords(finished); }, {19, colour::quietInk}, this),
        {24, 72, 472, 84});
    std::vector<ButtonSpec> actions{
        {"review", [] { return Tr::tr("Review"); }, "choice-review", [this] { emit reviewWanted(); }},
        {"replay", [] { return Tr::tr("Watch the replay"); }, "choice-replay",
         [this] { emit replayWanted(); }},
        {"save-picture", [] { return Tr::tr("Save a picture"); }, "choice-picture",
         [this] { emit pictureWanted(); }},
        {"save-as", [] { return Tr::tr("Save the game"); }, "choice-save", [this] { emit saveWanted(); }},
        {"see-table", [] { return Tr::tr("See the table"); }, "choice-play-all",
         [this] { emit tableWanted(); }}};
    if (offersSameDeal) {
        actions.insert(actions.begin() + 2, {"same-deal", [] { return Tr::tr("Same cards again"); },
                                             "choice-deal", [this] { emit sameDealWanted(); }});
    }
    for (qreal top = 158; const ButtonSpec& action : actions) {
        addButton(action, Button::Look::Second, {40, std::exchange(top, top + 68), 440, 66});
    }
    addButtonRow({{"done", [] { return Tr::tr("Close"); }, "choice-cancel"}});
    setFirstFocus(findChild<Button*>("review"));
}

} // namespace gavestan
