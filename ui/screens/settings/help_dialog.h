#pragma once

#include "ui/kit/question_dialog.h"
#include "ui/shell/actions.h"

namespace gavestan {

QuestionDialog::Content aboutGavestan();

/// Lists the keys for playing, and those of every action that has one.
class HelpDialog : public Dialog {
    Q_OBJECT

public:
    HelpDialog(const Actions& actions, QWidget* parent);
};

} // namespace gavestan
