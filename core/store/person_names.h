#pragma once

#include <QString>

// People's names, which are plain text in any script.
namespace gavestan {

/// A name's greatest length, in characters as a reader counts them.
inline constexpr int longestName = 24;

/// Whether it could disturb the text around it, or a terminal: by breaking the line, turning it or giving
/// orders.
bool isControl(QChar character);

/// A name on one line, without control characters.
QString plainName(QString name);

/// Its first characters.
QString shortened(const QString& name, int length = longestName);

/// The same for names that are drawn alike, or that differ only in case, spacing, vowel marks or the script
/// of their digits.
QString comparableName(const QString& name);

} // namespace gavestan
