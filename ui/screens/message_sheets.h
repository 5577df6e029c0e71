#pragma once

#include "ui/kit/sheet.h"

#include <functional>

// The small sheets.
namespace gavestan {

class MessageSheet : public Sheet {
    Q_OBJECT

public:
    MessageSheet(const Phrase& title, const Phrase& message, QWidget* parent);
};

/// Asks before a game in progress is lost.
class LeaveSheet : public Sheet {
    Q_OBJECT

public:
    LeaveSheet(const std::function<void()>& leave, QWidget* parent);
};

class PauseSheet : public Sheet {
    Q_OBJECT

public:
    explicit PauseSheet(QWidget* parent);
};

} // namespace gavestan
