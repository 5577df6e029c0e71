#include "ui/shell/message_dialogs.h"

#include "ui/present/player_wording.h"

#include <QCoreApplication>

namespace gavestan {

MessageDialog::MessageDialog(const Phrase& title, const Phrase& message, QWidget* parent)
    : Dialog(title, {820, 340}, parent) {
    put(makeLabel(message, {22}, this), {36, 76, 748, 168});
    setAccessibleText({QAccessible::Dialog, title, message});
    addActions({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

QuestionDialog::QuestionDialog(const Phrase& title, const QString& art, const Phrase& message,
                               const std::vector<Action>& answers, QWidget* parent)
    : Dialog(title, {820, 320}, parent) {
    if (art.isEmpty()) {
        put(makeLabel(message, {24}, this), {36, 80, 748, 140});
    } else {
        put(makePicture(art, this), {48, 80, 140, 140});
        put(makeLabel(message, {26, colour::ivory, Align::Start}, this), {212, 80, 572, 140});
    }
    setAccessibleText({QAccessible::Dialog, title, message});
    addActions(answers);
}

AboutDialog::AboutDialog(QWidget* parent)
    : Dialog([] { return Tr::tr("About Gavestan"); }, {900, 380}, parent) {
    // In Latin digits, since a Persian 0 is lost among the dots.
    const Phrase version = [] {
        return Tr::tr("Version %1").arg(isolated(QCoreApplication::applicationVersion()));
    };
    const Phrase licences = [] {
        return Tr::tr(
            "Gavestan is free software, under the MIT licence. It uses Qt, under the LGPL version 3, and the Noto fonts, under the Open Font License.");
    };
    put(makePicture("app-icon", this), {44, 90, 170, 170});
    put(makeLabel(version, {26, colour::ivory, Align::Start}, this), {244, 84, 620, 48});
    put(makeLabel(licences, {21, colour::ivory, Align::Start}, this), {244, 132, 620, 140});
    setAccessibleText({QAccessible::Dialog, version, licences});
    addActions({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

PauseDialog::PauseDialog(QWidget* parent)
    : Dialog([] { return Tr::tr("Time for tea"); }, {860, 330}, parent) {
    put(makePicture("tea", this), {370, 68, 120, 160});
    addActions({{"stay", [] { return Tr::tr("Keep playing"); }, "choice-continue"},
                {"save-as", [] { return Tr::tr("Save as…"); }, "choice-save", [this] { emit saveWanted(); },
                 Then::StayOpen},
                {"open-file", [] { return Tr::tr("Open a file…"); }, "choice-open",
                 [this] { emit openWanted(); }, Then::StayOpen}});
}

} // namespace gavestan
