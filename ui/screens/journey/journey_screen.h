#pragma once

#include "ui/kit/hot_spot.h"
#include "ui/parts/solo_screen.h"
#include "ui/phone/chairs.h"
#include "ui/screens/journey/map_layout.h"
#include "ui/screens/journey/signpost.h"
#include "ui/screens/journey/stop_button.h"

#include <QPropertyAnimation>

namespace gavestan {

/// The map of one of the Journey's roads.
class JourneyScreen : public SoloScreen {
    Q_OBJECT

public:
    JourneyScreen(const Shell& shell, const ProgressKeeper& progress, Road road);

    Phrase title() const override;
    TextPreferences reader() const override;
    QList<CommandOffer> commands() override;
    Players whoPlays() const override;
    void askWhoPlays() override;
    void makeSureWhoPlays() override;

signals:
    void stopChosen(const gavestan::Stop& stop);
    void placeChosen(const gavestan::Place& place);
    void otherRoadWanted();

protected:
    void showProgress() override;
    void arrange() override;

private:
    /// Counted from 0. It is one past the last at the road's end.
    int currentStop() const;
    void askWhoRests(qsizetype rested);
    void walkOnFrom(int stop);

    Trail m_trail;
    MapLayout m_map;
    Chairs m_phoneChairs{shell().phones, [this] { return whoPlays(); }};
    CachedDrawing* m_picture;
    Signpost* m_signpost;
    std::vector<HotSpot*> m_places;
    std::vector<StopButton*> m_stops;
    QPropertyAnimation m_walk{nullptr, "pos"};
};

} // namespace gavestan
