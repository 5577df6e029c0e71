#pragma once

#include "ui/kit/tick_box.h"
#include "ui/learn/guide.h"
#include "ui/play/handover_panel.h"

#include <QPointer>

#include <functional>
#include <vector>

namespace gavestan {

/// What a person can press at the table: its buttons, the handover, the guide, and the keys that stand for
/// them.
class TableControls : public QObject {
    Q_OBJECT

public:
    TableControls(TableView& view, TableModel& table, AnimationQueue& queue);

    const Guide& guide() const { return m_guide; }

    void follow(PlayController& controller);
    /// To be called whenever what can be done has changed.
    void show();
    /// From 1, chooses that card of the hand or puts it back. 0 puts them all back, ready to pass.
    void pressDigit(int digit);

signals:
    void resultsWanted();
    void playAgainWanted();

private:
    /// What one of the buttons does at the moment. With no action, it is idle.
    struct Control {
        Phrase label;
        QString picture;
        Button::Look look = Button::Look::Main;
        std::function<void()> action{};
        /// The keyboard starts at the first that has this and an action.
        bool takesFocus = true;
    };

    std::vector<Control> controls();
    std::vector<Control> choices();
    void showButtons();
    void showTickBox();
    bool isSecondHalfOfAnothersAnswer() const;
    void showHandover();
    void showGuide();
    void arrangeFocus();
    Button* mainButton() const;

    TableView& m_view;
    TableModel& m_table;
    AnimationQueue& m_queue;
    QPointer<PlayController> m_controller;
    HandoverPanel* m_handover;
    TickBox* m_tickBox;
    Guide m_guide;
    std::vector<Button*> m_buttons;
    std::vector<Control> m_controls;
    std::optional<Seat> m_lastToAnswer;
};

} // namespace gavestan
