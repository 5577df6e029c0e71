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

    /// `buttons` are the table's, one for each choice.
    void show(const PlayController& controller, const std::vector<Button*>& buttons, QWidget* tickBox);

private:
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
