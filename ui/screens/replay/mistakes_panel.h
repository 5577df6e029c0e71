#pragma once

#include "core/coach/review.h"
#include "ui/kit/button.h"
#include "ui/kit/cached_drawing.h"
#include "ui/present/coaching.h"

namespace gavestan {

/// Each person's costliest decisions, one at a time, with the better move and its reason.
class MistakesPanel : public Canvas {
    Q_OBJECT

public:
    static constexpr qreal designHeight = 276;
    static constexpr int mostForAPerson = 3;

    /// There must be a person among the players.
    MistakesPanel(std::vector<Review::Mistake> mistakes, const Coaching& coaching, Players players,
                  Canvas* canvas);

    /// Null if the chosen person made none.
    const Review::Mistake* shown() const;

signals:
    void whyWanted(std::size_t position);
    void showWanted(std::size_t position);
    void tryAgainWanted(std::size_t position);

protected:
    void arrange() override;

private:
    void addChoosers();
    std::vector<const Review::Mistake*> mistakesOf(Seat person) const;
    void showChosen();
    void draw(QPainter& painter, const QRectF& bounds) const;
    QString inWords() const;

    std::vector<Review::Mistake> m_mistakes;
    const Coaching& m_coaching;
    Players m_players;
    Seat m_person;
    int m_rank = 0;
    QList<Button*> m_people;
    Label* m_heading = nullptr;
    CachedDrawing* m_card = nullptr;
    QList<Button*> m_ranks;
    QList<Button*> m_actions;
};

} // namespace gavestan
