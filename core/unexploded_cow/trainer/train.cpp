// Learns Unexploded Cow's instinct by self-play. See docs/bots.md.

#include "core/game/dealer.h"
#include "core/unexploded_cow/bots/instinct.h"
#include "core/unexploded_cow/rules/rules.h"
#include "core/unexploded_cow/trainer/learner.h"
#include "core/unexploded_cow/trainer/training_run.h"

namespace gavestan::unexploded_cow {
namespace {

constexpr int gamesPerStep = 24;

/// The chance to win that a style gives up for one unit of entropy. It keeps the play mixed.
constexpr double priceOfVariety = 0.005;

template <int DaysSeen>
class SelfPlay {
    using Learnt = Instinct<DaysSeen>;
    using StyleNetwork = typename Learnt::StyleNetwork;
    using OutlookNetwork = typename Learnt::OutlookNetwork;

public:
    static constexpr int steps = 32'000;

    std::array<std::vector<float>, 2> weights() const {
        return {m_instinct.style.weights, m_instinct.outlook.weights};
    }

    void learn(double rate) {
        for (int game = 0; game < gamesPerStep; ++game) {
            playGame();
        }
        m_styleLearner.step(rate);
        m_outlookLearner.step(rate);
    }

private:
    /// A seat's options in the challenge being played.
    struct Choice {
        const Plans* plans = nullptr;
        typename StyleNetwork::Inputs inputs{};
        StyleScores scores{};
        PerPlan odds{};
        Plan chosen;
    };

    /// What the outlook made of a seat's last challenge, to be corrected by the next.
    struct Guess {
        typename OutlookNetwork::Inputs inputs;
        double chance = 0;
    };

    /// Mostly a shuffled week, and now and then one that a family might make.
    Week drawWeek() {
        if (DaysSeen == 0) {
            return {};
        }
        Week week = shuffledWeek(static_cast<DealNumber>(m_random.below(highestDeal)));
        if (m_random.oneIn(5)) {
            week.dropFirst(m_random.below(longestWeek));
            std::ranges::generate(week, [this] { return m_random.pick(allWeathers); });
        }
        return week;
    }

    void playGame() {
        const auto shuffle = [this](std::span<Card> cards) { m_random.shuffle(cards); };
        const Options options{!m_random.oneIn(5), m_random.oneIn(3) ? 2 + m_random.below(4) : 3};
        const int seatCount = m_random.oneIn(4) ? 2 : 2 + m_random.below(5);
        State state =
            UnexplodedCow::start(options, {.week = drawWeek()}, seatCount, Seat{}, shuffle, IgnoreEvents{});
        PerSeat<std::optional<Guess>> guesses;
        PerSeat<int> kept;
        while (!state.isOver) {
            Scene scene{state.rules, seatCount, state.herders, state.leader, {}, kept, state.day};
            scene.used.add(state.used);
            PerSeat<Choice> choices;
            PerSeat<Cards> piles;
            for (const Seat seat : allSeats(seatCount)) {
                choices[seat] = choose(scene, seat, state.hands[seat]);
                piles[seat] = choices[seat].chosen.pile;
                kept[seat] = choices[seat].chosen.kept.size();
            }
            for (const Seat seat : allSeats(seatCount)) {
                review(scene, seat, choices[seat], piles, guesses[seat]);
            }
            while (!state.isOver && state.leader == scene.leader) {
                Cards& toPlay = piles[state.turn];
                UnexplodedCow::apply(state, toPlay.empty() ? Move::Pass : play(toPlay.takeFirst()), shuffle,
                                     IgnoreEvents{});
            }
        }
    }

    Choice choose(const Scene& scene, Seat seat, const Cards& hand) {
        Choice choice{&plansOf(hand, scene.today()), Learnt::styleInputs(scene, seat), {}, {}, {}};
        choice.scores = m_instinct.style(choice.inputs);
        choice.odds = Style(choice.scores, seat == scene.leader).oddsOf(*choice.plans);
        // Now and then it keeps odd cards, so that the outlook learns what those are worth too.
        const int first = seat == scene.leader ? 1 : 0;
        choice.chosen =
            (*choice.plans)[m_random.oneIn(30) ? first + m_random.below(choice.plans->size() - first)
                                               : static_cast<int>(m_random.weighted(choice.odds))];
        return choice;
    }

    /// With the rivals' piles known, it sees what every plan would have brought. The style moves towards the
    /// better ones, and the outlook's last guess towards their average.
    void review(const Scene& scene, Seat seat, const Choice& choice, PerSeat<Cards> piles,
                std::optional<Guess>& guess) {
        const auto endingWith = [&](const Plan& plan) {
            IgnoreEvents unheard;
            piles[seat] = plan.pile;
            return Ending{seat, plan, showdown(piles, allSeats(scene.seatCount), {}, scene.today(), unheard)};
        };
        const Plans& plans = *choice.plans;
        PerPlan rewards{};
        double chance = 0;
        for (int plan = 0; plan < plans.size(); ++plan) {
            rewards[plan] = m_instinct.chanceAfter(scene, endingWith(plans[plan]));
            chance += choice.odds[plan] * rewards[plan];
            for (const std::uint8_t trait : traitsOf(plans[plan])) {
                rewards[plan] -= priceOfVariety * choice.scores[trait];
            }
        }

        const double usual = std::inner_product(rewards.begin(), rewards.end(), choice.odds.begin(), 0.0);
        StyleScores rises{};
        for (int plan = 0; plan < plans.size(); ++plan) {
            for (const std::uint8_t trait : traitsOf(plans[plan])) {
                rises[trait] += static_cast<float>(choice.odds[plan] * (rewards[plan] - usual));
            }
        }
        m_styleLearner.wish(choice.inputs, rises);

        if (guess) {
            m_outlookLearner.wish(guess->inputs, {static_cast<float>(chance - guess->chance)});
        }
        if (const Ending ending = endingWith(choice.chosen); !championAfter(scene, ending)) {
            guess = {Learnt::outlookInputs(scene, ending), m_instinct.chanceAfter(scene, ending)};
        }
    }

    Random m_random{1405};
    Learnt m_instinct;
    test::Learner<StyleNetwork> m_styleLearner{m_instinct.style, m_random};
    test::Learner<OutlookNetwork> m_outlookLearner{m_instinct.outlook, m_random};
};

} // namespace
} // namespace gavestan::unexploded_cow

/// Takes `--weather` before the file, for the instinct of games under a week.
int main(int argc, char** argv) {
    using namespace gavestan::unexploded_cow;
    constexpr std::string_view heading =
        "Written by ../trainer/train.cpp: the style's weights, then the outlook's.";
    const std::span commandLine(argv, static_cast<std::size_t>(argc));
    if (commandLine.size() > 1 && commandLine[1] == std::string_view("--weather")) {
        return gavestan::test::train<SelfPlay<daysForeseen>>(commandLine.subspan(1), heading);
    }
    return gavestan::test::train<SelfPlay<0>>(commandLine, heading);
}
