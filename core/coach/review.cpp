#include "core/coach/review.h"

namespace gavestan {
namespace {

std::optional<Review::Mistake> judge(const PlayedGame& game, const Answer& answer, BotSeed seed,
                                     const Heights& heights, const IsCancelled& isCancelled) {
    const Seat seat = *game.toMove();
    const Advice advice =
        advise(game.kind(), *game.view(Viewpoint::of(seat)), seed, answer.position, heights, isCancelled);
    const auto taken = std::ranges::find_if(advice.candidates, [&](const Candidate& candidate) {
        return game.kind().coach().leadsTo(answer.moves, candidate);
    });
    if (taken == advice.candidates.end() || !advice.isMistake(*taken)) {
        return std::nullopt;
    }
    return Review::Mistake{answer.position, seat, answer.moves, *taken, advice};
}

Outlook resultOf(const Standings& standings) {
    Outlook outlook;
    for (const Seat seat : inFirstPlace(standings)) {
        outlook[seat] = shareOfTheWin(standings, seat);
    }
    return outlook;
}

std::optional<Review::TurningPoint> turningPointOf(const std::vector<Review::Point>& points,
                                                   const Seats& won) {
    std::optional<Review::TurningPoint> steepest;
    double mostRise = 0.05; // a game that never swung has none
    for (std::size_t point = 1; point < points.size(); ++point) {
        for (const Seat seat : won) {
            const Outlook& before = points[point - 1].outlook;
            const bool onlyFinishes =
                point + 1 == points.size() && std::ranges::none_of(allSeats(mostSeats), [&](Seat rival) {
                    return before[rival] > before[seat];
                });
            if (const double rise = points[point].outlook[seat] - before[seat];
                !onlyFinishes && rise > mostRise) {
                mostRise = rise;
                steepest = {point, seat};
            }
        }
    }
    return steepest;
}

} // namespace

Advice advise(const GameKind& kind, const AnyView& view, BotSeed seed, std::size_t moveNumber,
              const Heights& heights, const IsCancelled& isCancelled) {
    Thinking thinking = thinkingFor(view, seed, moveNumber, isCancelled);
    Advice advice = kind.coach().advise(view, rivalsAmong(heights, view), thinking);
    advice.today = view.today();
    return advice;
}

Review review(const Transcript& game, std::span<const Answer> answers, BotSeed seed, const Heights& heights,
              const IsCancelled& isCancelled, const std::function<void(std::size_t)>& progress) {
    const Coach& coach = game.kind->coach();
    Review found;
    std::vector<std::size_t> eventCounts;
    PlayedGame played(game);
    for (const AnyMove move : game.moves) {
        const std::size_t position = played.moveCount();
        const auto truth = played.view(Viewpoint::allCardsUp());
        eventCounts.push_back(truth->eventCount);
        Thinking thinking = thinkingFor(*truth, seed, position, isCancelled);
        thinking.stopIfCancelled();
        if (const auto outlook = coach.outlook(*truth, thinking)) {
            found.points.push_back({position, *outlook});
        }
        if (const auto answer = std::ranges::find(answers, position, &Answer::position);
            answer != answers.end()) {
            if (auto mistake = judge(played, *answer, seed, heights, isCancelled)) {
                found.mistakes.push_back(std::move(*mistake));
            }
        }
        std::ignore = played.play(move);
        if (progress) {
            progress(played.moveCount());
        }
    }
    found.points.push_back({played.moveCount(), resultOf(played.standings())});
    found.turningPoint = turningPointOf(found.points, inFirstPlace(played.standings()));
    std::ranges::stable_sort(found.mistakes, std::greater(), &Review::Mistake::cost);
    for (Highlight& highlight : coach.highlights(*played.view(Viewpoint::allCardsUp()))) {
        const auto after = std::ranges::upper_bound(eventCounts, highlight.event);
        found.moments.push_back(
            {static_cast<std::size_t>(after - eventCounts.begin()), std::move(highlight.feat)});
    }
    return found;
}

} // namespace gavestan
