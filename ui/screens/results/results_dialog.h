#pragma once

#include "core/session/streaks.h"
#include "ui/kit/carpet_screen.h"
#include "ui/kit/dialog.h"
#include "ui/progress/progress_keeper.h"
#include "ui/screens/results/podium.h"

namespace gavestan {

/// The podium, the deal, and what to do next. It takes the whole of the table's place.
class ResultsDialog : public Dialog {
    Q_OBJECT

public:
    struct Extras {
        /// It is not offered in the middle of a match.
        std::optional<Rebalancing> suggestion;
        std::optional<Remark> remark;
        QList<BadgeStanding> badges;
        Carpet carpet{};
        bool offersWeather = false;
    };

    ResultsDialog(const LoadedGame& game, const Players& players, const Extras& extras, QWidget* parent);

signals:
    void playAgainWanted();
    void rebalancingWanted(const gavestan::Rebalancing& change);
    void nameWanted(gavestan::Seat guest);
    void weatherWanted();
    void homeWanted();
    void moreWanted();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* /*event*/) override {}

private:
    void addPodium();
    void addCard(const Record& record, const Players& players, std::optional<Rebalancing> suggestion,
                 const Extras& extras);
    void arrangeCard(QRectF card);
    void arrangeButtons(QRectF room);

    Podium m_podium;
    CarpetScreen* m_carpet = new CarpetScreen(this);
    CachedDrawing* m_stage = nullptr;
    PerSeat<AccessibleWidget*> m_places;
    CachedDrawing* m_card = nullptr;
    AccessibleWidget* m_badges = nullptr;
    /// The card's button, if it offers something.
    Button* m_offer = nullptr;
    Button* m_again = nullptr;
    Button* m_home = nullptr;
    Button* m_more = nullptr;
};

} // namespace gavestan
