#pragma once

#include "ui/journey/map_layout.h"
#include "ui/journey/solo_screen.h"
#include "ui/journey/stop_button.h"
#include "ui/kit/hot_spot.h"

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
    void showDeeds() override;
    void arrange() override;

private:
    MapLayout m_map;
    CachedDrawing* m_picture;
    std::vector<HotSpot*> m_places;
    std::vector<StopButton*> m_stops;
};

} // namespace gavestan
