#pragma once

#include "ui/shell/shell.h"

#include <QMenuBar>

namespace gavestan {

/// What macOS expects of a program: an application menu, its own keys, and files that come as events, not as
/// arguments. It is compiled and tested on every system.
class MacDesktop : public QObject {
public:
    explicit MacDesktop(const Shell& shell);

    const QMenuBar& menuBar() const { return m_menuBar; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    FilePicker& m_picker;
    /// With no parent it is the system's bar, and takes no room in the window.
    QMenuBar m_menuBar;
};

} // namespace gavestan
