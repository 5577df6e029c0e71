#pragma once

#include "ui/kit/dialog.h"
#include "ui/progress/story.h"

namespace gavestan {

/// One moment of the Journey's tale, as a picture with a line in it.
class SceneDialog : public Dialog {
    Q_OBJECT

public:
    enum class Moment : std::uint8_t {
        /// The fox runs on ahead, or the golden cow comes into the weather.
        Arrival,
        /// The host gives the reward.
        Parting,
        /// The golden cow is home.
        Ending,
    };

    SceneDialog(const Place& place, Moment moment, const QList<Player>& travellers,
                const std::vector<ButtonSpec>& buttons, QWidget* parent);
};

} // namespace gavestan
