#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/game_ui.h"

namespace gavestan {

/// The rules in force, in pictures; and on a second page, where they come from.
class RulesDialog : public Dialog {
    Q_OBJECT

public:
    RulesDialog(const GameUi& game, const Options& options, int seatCount, QWidget* parent);

private:
    void addRules(const Rulebook& book, const Options& options);
    void addOrigins(const Rulebook& book);
    void showPage(int page);

    std::array<QList<QWidget*>, 2> m_pages;
};

/// The end of a lesson, with its last rule.
class LessonEndDialog : public Dialog {
    Q_OBJECT

public:
    LessonEndDialog(const Lesson& lesson, QWidget* parent);

signals:
    void playWanted();
    void homeWanted();
};

} // namespace gavestan
