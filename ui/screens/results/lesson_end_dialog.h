#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/lesson.h"

namespace gavestan {

/// The end of a lesson, with its last rule.
class LessonEndDialog : public Dialog {
public:
    struct Ways {
        std::function<void()> play;
        std::function<void()> goHome;
        /// Empty for somebody who is alone.
        std::function<void()> teachAnother{};
    };

    LessonEndDialog(const Lesson& lesson, const Ways& ways, QWidget* parent);
};

} // namespace gavestan
