#pragma once

#include "core/bots/input_writer.h"
#include "core/bots/network.h"
#include "core/unexploded_cow/bots/plans.h"
#include "core/unexploded_cow/bots/scene.h"

#include <optional>

// What self-play has taught: which cards a practised player plays, and what a position is worth.
// `tests/tools/bots train` learns the weights, and must be run again after any change here.
namespace gavestan::unexploded_cow {

inline constexpr std::size_t sceneInputs = 56;
inline constexpr std::size_t traitCount = 124;

/// From a scene to a score for each trait that a plan can have.
using StyleNetwork = Network<sceneInputs, 48, traitCount>;
/// From how a challenge ends to the log-odds of winning the game.
using OutlookNetwork = Network<sceneInputs + cardKinds + handSize + 1, 64, 1>;

struct Instinct {
    StyleNetwork style;
    OutlookNetwork outlook;
};

const Instinct& learntInstinct();

/// Places among a `StyleNetwork`'s outputs.
using Traits = FixedList<std::uint8_t, handSize + 2>;

Traits traitsOf(const Plan& plan);
StyleNetwork::Inputs styleInputs(const Scene& scene, Seat seat);

/// How a practised player in one seat of one scene would divide any hand.
class Style {
public:
    Style(const StyleNetwork::Outputs& scores, bool mustPlay);

    /// They add up to 1.
    PerPlan oddsOf(const Plans& plans) const;

private:
    std::array<double, std::tuple_size_v<StyleNetwork::Outputs>> m_appeals{};
    bool m_mustPlay;
};

/// How a challenge ends, as one seat sees it.
struct Ending {
    Seat seat{};
    Plan plan;
    std::optional<Seat> winner;
};

/// The seat that wins the game with this ending, if any.
std::optional<Seat> championAfter(const Scene& scene, const Ending& ending);
/// How many there are of each kind, and then in all.
void describeKept(const Cards& kept, InputWriter& inputs);
/// The ending must be one that nobody has won the game with.
OutlookNetwork::Inputs outlookInputs(const Scene& scene, const Ending& ending);
double chanceAfter(const OutlookNetwork& outlook, const Scene& scene, const Ending& ending);

} // namespace gavestan::unexploded_cow
