#include "ui/story/deeds.h"

#include <deque>
#include <map>

namespace gavestan::tale {
namespace {

bool weHold(const AnyView& opening, bool (*isIt)(unexploded_cow::Card)) {
    return std::ranges::any_of(ourSeats(opening), [&](Seat seat) {
        return std::ranges::any_of(knownCards(viewOf<unexploded_cow::UnexplodedCow>(opening).now.hands[seat]),
                                   isIt);
    });
}

} // namespace

Seats ourSeats(const AnyView& view) {
    return view.sides.partyOf(travellersSeat);
}

bool isOurs(Seat seat, const AnyView& view) {
    return view.sides.areTogether(seat, travellersSeat);
}

bool weWin(const AnyView& view) {
    return view.isOver() && hasWon(view.standings, travellersSeat);
}

std::vector<Theft> theftsIn(const AnyView& view) {
    std::vector<Theft> thefts;
    for (const bandida::Event& event : viewOf<bandida::Bandida>(view).events) {
        if (const auto* theft = std::get_if<Theft>(&event)) {
            thefts.push_back(*theft);
        }
    }
    return thefts;
}

std::vector<LeftCow> cowsWeWaitedFor(const AnyView& view) {
    std::vector<LeftCow> cows;
    std::map<Seat, std::deque<Weather>> daysOfLeaving;
    Weather today{};
    bool isLastCall = false;
    for (const bandida::Event& event : viewOf<bandida::Bandida>(view).events) {
        if (const auto* day = std::get_if<DayBegan>(&event)) {
            today = day->weather;
        } else if (const auto* left = std::get_if<bandida::Left>(&event)) {
            daysOfLeaving[left->seat].push_back(today);
        } else if (const auto* stolen = std::get_if<bandida::Stolen>(&event)) {
            isLastCall = stolen->onLastCall;
        } else if (const auto* theft = std::get_if<Theft>(&event); theft != nullptr && isLastCall) {
            std::deque<Weather>& days = daysOfLeaving[theft->thief];
            if (isOurs(theft->thief, view) && theft->owner() == theft->thief) {
                cows.push_back({days.front(), *theft});
            }
            days.pop_front();
        }
    }
    return cows;
}

std::vector<Challenge> challengesIn(const AnyView& view) {
    return challengesOf(viewOf<unexploded_cow::UnexplodedCow>(view));
}

bool isOurWin(const Challenge& challenge) {
    return challenge.verdict.hasWinner() &&
           challenge.sides.areTogether(challenge.verdict.highest.front(), travellersSeat);
}

std::vector<Challenge> challengesWeWon(const AnyView& view) {
    std::vector<Challenge> won = challengesIn(view);
    std::erase_if(won, std::not_fn(isOurWin));
    return won;
}

bool anyOfUsBlewUp(const AnyView& view) {
    return std::ranges::any_of(challengesIn(view), [&](const Challenge& challenge) {
        return std::ranges::any_of(challenge.blownUp, [&](Seat seat) { return isOurs(seat, view); });
    });
}

bool weHoldABomb(const AnyView& opening) {
    return weHold(opening, unexploded_cow::isBomb);
}

bool weHoldADefuser(const AnyView& opening) {
    return weHold(opening, [](unexploded_cow::Card card) { return card == unexploded_cow::Card::Defuser; });
}

} // namespace gavestan::tale
