#pragma once

#include "ui/kit/hot_spot.h"
#include "ui/parts/solo_screen.h"
#include "ui/screens/journey/map_layout.h"
#include "ui/screens/journey/stop_button.h"

namespace gavestan {

/// The map of the Journey.
class JourneyScreen : public SoloScreen {
    Q_OBJECT

public:
    JourneyScreen(const Shell& shell, const ProgressKeeper& progress);

    Phrase title() const override;

signals:
    void stopChosen(const gavestan::Stop& stop);
    void placeChosen(const gavestan::Place& place);

protected:
    void showProgress() override;
    void arrange() override;

private:
    MapLayout m_map;
    CachedDrawing* m_picture;
    std::vector<HotSpot*> m_places;
    std::vector<StopButton*> m_stops;
};

} // namespace gavestan
