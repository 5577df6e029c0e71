#pragma once

#include "core/session/streaks.h"
#include "ui/kit/carpet_screen.h"
#include "ui/kit/dialog.h"
#include "ui/kit/plain_drawing.h"
#include "ui/progress/progress_keeper.h"
#include "ui/screens/results/podium.h"

namespace gavestan {

/// The podium, tonight's tally, one piece of news, and what to do next. It takes the whole of the table's
/// place.
class ResultsDialog : public Dialog {
    Q_OBJECT

public:
    /// Something that the family has not tried.
    enum class Novelty : std::uint8_t { None, Weather, FewerHandovers };

    struct Extras {
        /// It is not offered in the middle of a match.
        std::optional<Rebalancing> suggestion;
        std::optional<Remark> remark;
        QList<BadgeStanding> badges;
        Carpet carpet{};
        Novelty novelty = Novelty::None;
        QList<FamilyTally> tonight{};
    };

    ResultsDialog(const LoadedGame& game, const Players& players, const Extras& extras, QWidget* parent);

    /// Has the podium's pictures made in the background, while the last move is still being shown.
    static void prepare(const LoadedGame& game, const Players& players, const Canvas& table);

signals:
    void playAgainWanted();
    void rebalancingWanted(const gavestan::Rebalancing& change);
    /// To give them a name, or to change them.
    void personChosen(gavestan::Seat seat);
    void fewerHandoversWanted();
    void weatherWanted();
    void homeWanted();
    void moreWanted();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* /*event*/) override {}

private:
    void addPodium(const Players& players);
    void addCard(const Record& record, const Players& players, std::optional<Rebalancing> suggestion,
                 const Extras& extras);
    void arrangeCard(QRectF card);
    void arrangeButtons(QRectF room);

    Podium m_podium;
    CarpetScreen* m_carpet = new CarpetScreen(this);
    PlainDrawing* m_stage = nullptr;
    PerSeat<AccessibleWidget*> m_places;
    /// Over the people's portraits.
    PerSeat<QWidget*> m_faces;
    CachedDrawing* m_tally = nullptr;
    CachedDrawing* m_card = nullptr;

    /// The card's button, if it offers something.
    Button* m_offer = nullptr;
    Button* m_again = nullptr;
    Button* m_home = nullptr;
    Button* m_more = nullptr;
};

} // namespace gavestan
