#pragma once

namespace gavestan {

/// Lets screen readers see accessible widgets and buttons as they are meant, and nothing that is hidden,
/// covered by a dialog, or only decoration.
void describeWidgetsToScreenReaders();

} // namespace gavestan
