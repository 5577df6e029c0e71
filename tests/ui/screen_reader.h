#pragma once

#include <QAccessible>
#include <QList>

// The window as a screen reader finds it.
namespace gavestan::test {

QList<QAccessibleInterface*> accessibleThings(QWidget& window);

/// A line for each: its role, name and description.
QStringList accessibleTexts(QWidget& window);

/// The first with this role whose name holds `words`, or null.
QAccessibleInterface* findAccessible(QWidget& window, QAccessible::Role role, const QString& words);

} // namespace gavestan::test
