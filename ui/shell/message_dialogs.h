#pragma once

#include "ui/kit/dialog.h"

#include <functional>

// The small dialogs.
namespace gavestan {

class MessageDialog : public Dialog {
    Q_OBJECT

public:
    MessageDialog(const Phrase& title, const Phrase& message, QWidget* parent);
};

/// Asks one thing, with a button for each answer.
class QuestionDialog : public Dialog {
    Q_OBJECT

public:
    /// `art` may be empty.
    QuestionDialog(const Phrase& title, const QString& art, const Phrase& message,
                   const std::vector<Action>& answers, QWidget* parent);
};

class AboutDialog : public Dialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

class PauseDialog : public Dialog {
    Q_OBJECT

public:
    explicit PauseDialog(QWidget* parent);

signals:
    void saveWanted();
    void openWanted();
};

} // namespace gavestan
