#pragma once

#include "ui/kit/sheet.h"
#include "ui/presenter/card_look.h"

#include <functional>
#include <vector>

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

/// Spreads out a face-up pile for anyone to look through.
class UsedCardsSheet : public Sheet {
    Q_OBJECT

public:
    UsedCardsSheet(const std::function<std::vector<CardLook>()>& cards, QWidget* parent);
};

} // namespace gavestan
