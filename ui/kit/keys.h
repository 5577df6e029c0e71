#pragma once

#include <QKeyEvent>
#include <QWidget>

#include <optional>

// Play needs no letter keys, since each keyboard layout puts other letters on them.
namespace gavestan {

bool isEnterKey(const QKeyEvent& event);
/// Whether the key is Enter or Space.
bool isPressKey(const QKeyEvent& event);
bool isArrowKey(const QKeyEvent& event);
/// In any script: the Persian layout types ۱ for 1. With Ctrl or Cmd it is a command, and no digit.
std::optional<int> digitOf(const QKeyEvent& event);
/// Ctrl with the letter that a command's key types under each of our layouts, and then the system's own keys.
QList<QKeySequence> withControl(QKeySequence::StandardKey usual, char16_t latin, char16_t persian);

/// The focus is shown, and put where it is needed, only then: a ring that nobody asked for looks like a
/// choice.
bool isKeyboardInUse(const QWidget& widget);
void noteKeyboardInUse(const QWidget& widget, bool isInUse = true);

bool canTakeFocus(const QWidget& widget);

/// Moves the focus to the nearest thing in `scope` that lies the way of an arrow key.
void focusToward(const QWidget& scope, const QKeyEvent& arrow);

} // namespace gavestan
