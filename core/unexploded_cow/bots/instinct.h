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

/// A score for each trait that a plan can have.
using StyleScores = std::array<float, traitCount>;

/// Places among `StyleScores`.
using Traits = FixedList<std::uint8_t, handSize + 2>;

Traits traitsOf(const Plan& plan);

/// How a practised player in one seat of one scene would divide any hand.
class Style {
public:
    Style(const StyleScores& scores, bool mustPlay);

    /// They add up to 1.
    PerPlan oddsOf(const Plans& plans) const;

private:
    std::array<double, traitCount> m_appeals{};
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
/// The networks for games without weather, or for those that see so many days of it, today included.
template <int DaysSeen>
struct Instinct {
    static constexpr std::size_t inputCount = sceneInputs + DaysSeen * allWeathers.size();
    using StyleNetwork = Network<inputCount, DaysSeen == 0 ? 48 : 64, traitCount>;
    /// From how a challenge ends to the log-odds of winning the game.
    using OutlookNetwork = Network<inputCount + cardKinds + handSize + 1, 64, 1>;

    StyleNetwork style;
    OutlookNetwork outlook;

    static typename StyleNetwork::Inputs styleInputs(const Scene& scene, Seat seat);
    /// The ending must be one that nobody has won the game with.
    static typename OutlookNetwork::Inputs outlookInputs(const Scene& scene, const Ending& ending);
    double chanceAfter(const Scene& scene, const Ending& ending) const;
};

inline constexpr int daysForeseen = 3;
extern template struct Instinct<0>;
extern template struct Instinct<daysForeseen>;

// These ask the learnt instinct that suits the scene.
StyleScores styleScores(const Scene& scene, Seat seat);
double chanceAfter(const Scene& scene, const Ending& ending);

} // namespace gavestan::unexploded_cow
