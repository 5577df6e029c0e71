#pragma once

#include "ui/room/play_controller.h"
#include "ui/screens/play/guide_panel.h"
#include "ui/screens/play/pointing_hand.h"
#include "ui/table/table_view.h"

namespace gavestan {

/// Shows the controller's guidance: its words in a panel, and a hand at the next thing to touch.
class Guide {
public:
    Guide(TableView& view, TableModel& table);

    GuidePanel& panel() const { return *m_panel; }
    PointingHand& hand() const { return *m_hand; }

    /// Null when the hand is not showing.
    QWidget* pointedAt() const { return m_pointedAt; }

    /// What there is to touch on the table, besides its cards.
    struct Controls {
        /// One for each choice.
        std::vector<Button*> buttons;
        QWidget* tickBox = nullptr;
        QWidget* showCards = nullptr;
    };

    void show(const PlayController& controller, const Controls& controls);

private:
    void showPanel(const PlayController& controller, const std::optional<Guidance>& guidance);
    QList<QWidget*> allThatCanBeTouched(const PlayController& controller, const Controls& controls) const;
    QWidget* nextToTouch(const PlayController& controller, const std::vector<AnyMove>& moves,
                         const std::vector<Button*>& buttons, QWidget* tickBox) const;
    QWidget* nextCardToTap(std::vector<FaceCode> wanted) const;

    TableView& m_view;
    TableModel& m_table;
    GuidePanel* m_panel;
    PointingHand* m_hand;
    QPointer<QWidget> m_pointedAt;
};

} // namespace gavestan
