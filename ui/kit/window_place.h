#pragma once

#include <QByteArray>
#include <QWidget>

namespace gavestan {

/// Puts a window back where `saveGeometry` found it, as far as that is wholly on one of today's screens.
/// With nothing saved, it gets the design's size if that fits.
void restoreOnScreen(QWidget& window, const QByteArray& saved);

/// Switches a window to full screen, or back to how it was.
void setFullScreen(QWidget& window, bool fullScreen);

} // namespace gavestan
