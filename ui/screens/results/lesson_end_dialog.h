#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/lesson.h"

namespace gavestan {

/// The end of a lesson, with its last rule.
class LessonEndDialog : public Dialog {
public:
    LessonEndDialog(const Lesson& lesson, const std::function<void()>& play,
                    const std::function<void()>& goHome, QWidget* parent);
};

} // namespace gavestan
