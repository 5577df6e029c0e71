#include "ui/play/pause_dialog.h"

namespace gavestan {

PauseDialog::PauseDialog(const Actions& actions, QWidget* parent)
    : Dialog([] { return Tr::tr("Time for tea"); }, {740, 330}, parent) {
    put(makePicture("tea", this), {310, 68, 120, 160});
    addButtonRow({{"stay", [] { return Tr::tr("Keep playing"); }, "choice-continue"},
                  {"save-as", [] { return Tr::tr("Save as…"); }, "choice-save",
                   [&actions] { actions[Command::SaveAs]->trigger(); }, Then::StayOpen},
                  {"open-file", [] { return Tr::tr("Open a file…"); }, "choice-open",
                   [&actions] { actions[Command::OpenFile]->trigger(); }, Then::StayOpen}});
}

} // namespace gavestan
