#pragma once

#include "core/store/set_up.h"
#include "ui/kit/dialog.h"
#include "ui/progress/progress_keeper.h"

namespace gavestan {

/// Chooses the animal for a chair, and its strength. Each choice takes effect at once.
class CharacterDialog : public Dialog {
    Q_OBJECT

public:
    /// `setUp` must follow each `change`.
    CharacterDialog(const SetUp& setUp, Seat chair, const ProgressKeeper& progress, SetUpChange change,
                    QWidget* parent);

signals:
    void personWanted();

private:
    QList<QAbstractButton*> addCharacters();
    QList<QAbstractButton*> addStrengths();
    void choose(const std::function<void(SetUp&)>& edit);
    void drawCharacter(QPainter& painter, const MatLayout& at, const QColor& words,
                       Character character) const;
    /// That of the first person at the table. Empty if there is none, or until the games have been read.
    std::optional<HeadToHead> recordAgainst(Character character) const;
    QString caption() const;

    const SetUp& m_setUp;
    Seat m_chair;
    const ProgressKeeper& m_progress;
    SetUpChange m_change;
    std::optional<Player> m_person;
    Label* m_caption = nullptr;
};

} // namespace gavestan
