#pragma once

#include "ui/kit/button.h"
#include "ui/kit/carpet_screen.h"
#include "ui/present/animation_queue.h"
#include "ui/present/game_ui.h"
#include "ui/table/card_layer.h"
#include "ui/table/effect_view.h"
#include "ui/table/hit_test.h"
#include "ui/table/notice_views.h"
#include "ui/table/seat_views.h"
#include "ui/table/side_views.h"
#include "ui/table/week_strip.h"
#include "ui/table/zone_views.h"

#include <vector>

namespace gavestan {

/// Shows a table model, and moves in time with the queue. It knows nothing of the game behind them.
class TableView : public CarpetScreen {
    Q_OBJECT

public:
    TableView(TableModel& table, const AnimationQueue& queue, QWidget* parent);

    /// Takes effect when the model is next reset.
    void setGame(const GameUi& game, const Options& options, const Week& week);
    /// With no carpet, each game has its own.
    void setRewards(std::optional<Carpet> carpet, CardBack back);
    void showReadouts(bool shown);
    void setReducedMotion(bool reduced);
    /// The zones to which an offered card can be brought.
    void setTargets(std::vector<Zone> targets);

    Canvas& controlLayer() const { return *m_cards; }
    /// Has the cards fly over a child of the control layer.
    template <class Control>
    Control* addControl(Control* control) const {
        control->lower();
        return control;
    }

    /// Needs a game.
    HitTest hitTest() const;

    const TableLayout& tableLayout() const { return m_layout; }
    const CardLayer& cardLayer() const { return *m_cards; }
    const SeatViews& seatViews() const { return m_seats; }

signals:
    void layoutChanged();
    void cardBrought(int row, gavestan::Zone target);
    void zoneOpened(gavestan::Zone zone);
    void tallyOpened();
    void dayOpened(gavestan::Weather weather);
    /// A press that meant nothing else.
    void tapped(const gavestan::Phrase& whatIsThere);
    void portraitTapped(gavestan::Seat seat);
    /// On their portrait or their name. It comes before `tapped`.
    void personTapped(gavestan::Seat seat);
    /// One that is face up in a hand, and cannot be chosen.
    void heldCardTapped(const gavestan::HeldCard& card);

protected:
    void arrange() override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    Canvas* addLayer();
    void follow(const AnimationQueue& queue);
    TextPreferences readerNow() const;
    void followReader();
    void reword();
    void layOut();
    void layOutAllButZones();
    void rehearseTheStage();
    TableLayout layoutNow() const;
    QString zoneName(Zone zone) const;
    AccessibleText accessibleTextOf(const ZoneLayout& zone) const;
    void drop(int row, QPointF centre);
    void showEffect(qreal elapsed);
    void markTargets();
    std::optional<int> loneChosenRow() const;

    TableModel& m_table;
    const GameUi* m_game = nullptr;
    std::optional<Carpet> m_chosenCarpet;
    CardBack m_back = CardBack::Usual;
    TableShape m_shape;
    TableLayout m_layout;
    std::vector<Zone> m_targets;
    std::optional<Effect> m_effect;
    bool m_hasRehearsed = false;
    bool m_hasConfetti = false;
    int m_effectLength = 0;
    bool m_reducedMotion = false;

    Canvas* m_under;
    CardLayer* m_cards;
    Canvas* m_over;
    SideViews m_sides;
    SeatViews m_seats;
    ZoneViews m_zones;
    NoticeViews m_notices;
    WeekStrip m_week;
    EffectView* m_effectView;
};

} // namespace gavestan
