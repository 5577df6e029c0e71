#pragma once

namespace gavestan {

/// Lets screen readers see landmarks and buttons as they are meant, and nothing that is hidden, covered by a
/// sheet, or only decoration.
void describeWidgetsToScreenReaders();

} // namespace gavestan
