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

/// Asks one thing, with a button for each answer.
class QuestionSheet : public Sheet {
    Q_OBJECT

public:
    /// `art` may be empty.
    QuestionSheet(const Phrase& title, const QString& art, const Phrase& message,
                  const std::vector<Action>& answers, QWidget* parent);
};

class AboutSheet : public Sheet {
    Q_OBJECT

public:
    explicit AboutSheet(QWidget* parent);
};

class PauseSheet : public Sheet {
    Q_OBJECT

public:
    explicit PauseSheet(QWidget* parent);

signals:
    void saveWanted();
    void openWanted();
};

} // namespace gavestan
