#pragma once

#include "ui/kit/button.h"
#include "ui/words/player_wording.h"

namespace gavestan {

/// Lies over the hand and the buttons, names the next person, and waits until they ask for their cards.
class HandoverPanel : public Canvas {
    Q_OBJECT

public:
    explicit HandoverPanel(Canvas* canvas);

    /// `place` is on the parent's canvas.
    void await(const Players& players, Seat person, const QRectF& place, bool offersOpenHands);
    Button* button() const { return m_button; }
    Button* openHandsButton() const { return m_openHands; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Players m_players;
    Seat m_person{};
    Button* m_button;
    Button* m_openHands;
};

} // namespace gavestan
