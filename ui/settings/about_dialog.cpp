#include "ui/settings/about_dialog.h"

#include <QCoreApplication>

namespace gavestan {

AboutDialog::AboutDialog(QWidget* parent)
    : Dialog([] { return Tr::tr("About Gavestan"); }, {740, 400}, parent) {
    // In Latin digits, since a Persian 0 is lost among the dots.
    const Phrase version = [] {
        return Tr::tr("Version %1").arg(isolated(QCoreApplication::applicationVersion()));
    };
    const Phrase licences = [] {
        return Tr::tr(
            "Gavestan is free software, under the MIT licence. It uses Qt and libqrencode, under the LGPL, Boost, under its own licence, and the font Vazirmatn, under the Open Font License.");
    };
    put(makePicture("app-icon", this), {36, 100, 170, 170});
    put(makeLabel(version, {26, colour::ink, Align::Start}, this), {230, 84, 480, 48});
    put(makeLabel(licences, {21, colour::ink, Align::Start}, this), {230, 132, 480, 170});
    setAccessibleText({QAccessible::Dialog, version, licences});
    addButtonRow({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

} // namespace gavestan
