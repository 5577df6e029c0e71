#include "ui/settings/about_dialog.h"

#include <QCoreApplication>

namespace gavestan {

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
    addButtonRow({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

} // namespace gavestan
