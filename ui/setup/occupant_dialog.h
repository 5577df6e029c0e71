#pragma once

#include "core/store/people.h"
#include "ui/kit/dialog.h"
#include "ui/present/player_wording.h"

#include <functional>
#include <optional>
#include <variant>

namespace gavestan {

/// A person, or the level of a bot.
using Occupant = std::variant<Person, Level>;
using TakeChair = std::function<void(const Occupant&)>;

/// Asks who sits in a chair: somebody remembered, somebody new, or a bot.
class OccupantDialog : public Dialog {
    Q_OBJECT

public:
    /// `bot` is the level of the bot that is there now, if one is.
    OccupantDialog(People& people, std::optional<Level> bot, const TakeChair& seat, QWidget* parent);

signals:
    void newPersonWanted();
};

} // namespace gavestan
