#pragma once

#include <QString>

// People's names, which are plain text in any script.
namespace gavestan {

/// In characters as a reader counts them.
inline constexpr int longestName = 24;

/// A name on one line, without the control characters that could disturb the text around it.
QString plainName(const QString& name);

/// The first `longestName` characters.
QString shortened(const QString& name);

/// The same for names that differ only in Arabic or Persian letter forms, in case or in spacing.
QString comparableName(const QString& name);

/// The id of a person who is first met under this name. It is the same on every computer, so that two copies
/// of the program, or two folders put together, agree on who is who.
QString personIdFor(const QString& name);

} // namespace gavestan
