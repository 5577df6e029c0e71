#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/game_ui.h"

namespace gavestan {

/// The rules in force, in pictures; where they come from; and any head starts.
class RulesDialog : public Dialog {
    Q_OBJECT

public:
    RulesDialog(const GameUi& game, const Options& options, const Players& players, QWidget* parent);

private:
    /// A third of a page.
    struct Section {
        std::function<void(QPainter&, const QRectF&)> picture;
        Phrase heading;
        Phrase words;
    };

    void addRules(const Rulebook& book, const Options& options);
    void addOrigins(const Rulebook& book);
    void addHeadStarts(const Rulebook& book, const Players& players);
    void addSection(int page, const Section& section);
    void showPage(int page);

    std::array<QList<QWidget*>, 3> m_pages;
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
