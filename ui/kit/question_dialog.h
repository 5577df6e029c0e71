#pragma once

#include "core/store/text_preferences.h"
#include "ui/kit/dialog.h"

#include <functional>

namespace gavestan {

/// Asks or tells one thing, with a button for each answer.
class QuestionDialog : public Dialog {
    Q_OBJECT

public:
    struct Content {
        Phrase title;
        Phrase message;
        std::vector<ButtonSpec> answers{ok()};
        QString art{};
        /// Set for a question that one person must answer for themselves.
        std::optional<TextPreferences> addressee{};
    };

    QuestionDialog(const Content& content, QWidget* parent);
};

} // namespace gavestan
