#include "ui/screens/message_sheets.h"

namespace gavestan {

MessageSheet::MessageSheet(const Phrase& title, const Phrase& message, QWidget* parent)
    : Sheet(title, {820, 340}, parent) {
    put(makeLabel(message, {22}, this), {36, 76, 748, 168});
    setMeaning({QAccessible::Dialog, title, message});
    addActions({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

LeaveSheet::LeaveSheet(const std::function<void()>& leave, QWidget* parent)
    : Sheet([] { return Tr::tr("Leave this game?"); }, {700, 270}, parent) {
    put(makeLabel([] { return Tr::tr("This game isn't finished, and it won't be saved."); }, {23}, this),
        {36, 78, 628, 88});
    addActions({{"stay", [] { return Tr::tr("Keep playing"); }, "choice-continue"},
                {"leave", [] { return Tr::tr("Leave the game"); }, "choice-cancel", leave}});
}

PauseSheet::PauseSheet(QWidget* parent) : Sheet([] { return Tr::tr("Time for tea"); }, {480, 330}, parent) {
    put(makePicture("tea", this), {180, 68, 120, 160});
    addActions({{"stay", [] { return Tr::tr("Keep playing"); }, "choice-continue"}});
}

} // namespace gavestan
