#pragma once

#include "ui/kit/tick_box.h"
#include "ui/room/room.h"
#include "ui/screens/play/choice_button.h"
#include "ui/screens/play/guide.h"
#include "ui/screens/play/handover_panel.h"

#include <QPointer>

#include <functional>
#include <vector>

namespace gavestan {

/// Draws the shared screen's offer as buttons, with the handover, the guide, and the keys that stand for
/// them.
class TableControls : public QObject {
    Q_OBJECT

public:
    TableControls(TableView& view, TableModel& table);

    const Guide& guide() const { return m_guide; }

    void follow(PlayController& controller);
    /// To be called whenever what can be done has changed.
    void show(const SeatOffer& offer);
    /// From 1, chooses that card of the hand or puts it back. 0 puts them all back, ready to pass.
    void pressDigit(int digit);

signals:
    void openHandsWanted();

private:
    void showButtons();
    void showTickBox();
    bool isSecondHalfOfAnothersAnswer() const;
    void showHandover();
    void showGuide();
    void arrangeFocus();
    Button* mainButton() const;

    TableView& m_view;
    TableModel& m_table;
    QPointer<PlayController> m_controller;
    HandoverPanel* m_handover;
    TickBox* m_tickBox;
    Guide m_guide;
    std::vector<ChoiceButton*> m_buttons;
    SeatOffer m_offer;
    std::optional<Seat> m_lastToAnswer;
};

} // namespace gavestan
