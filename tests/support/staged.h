#pragma once

#include "core/game/played_game.h"
#include "core/records/qt_text.h"

#include <QString>
#include <QStringList>

#include <vector>

// Helpers for writing a position as the names of its cards and moves.
namespace gavestan::test {

template <class T>
std::vector<T> codesOf(std::span<const std::string_view> names, const QString& words) {
    std::vector<T> codes;
    for (const QString& word : words.split(u' ', Qt::SkipEmptyParts)) {
        codes.push_back(named<T>(names, word).value_or(T::fromIndex(names.size())));
    }
    return codes;
}

inline HeadStart cloversFor(Seat seat, Clovers clovers) {
    HeadStart headStart;
    headStart[seat] = clovers;
    return headStart;
}

/// A game that seat 0 begins, whose deck starts with the cards `top`, after `moves`.
inline PlayedGame staged(const GameKind& kind, const Options& options, int seatCount, const QString& top,
                         const QString& moves = {}, const Terms& terms = {}) {
    Transcript transcript{&kind, options, seatCount, DealNumber{}, Seat{}};
    transcript.headStart = terms.headStart;
    transcript.week = terms.week;
    transcript.sides = terms.sides;
    Deck deck = PlayedGame(transcript).transcript().decks.front();
    auto place = deck.begin();
    for (const AnyCard card : codesOf<AnyCard>(kind.facts().cardNames, top)) {
        std::iter_swap(place, std::find(place, deck.end(), card));
        ++place;
    }
    transcript.decks = {deck};
    transcript.moves = codesOf<AnyMove>(kind.facts().moveNames, moves);
    return std::get<PlayedGame>(PlayedGame::replay(transcript));
}

template <class G>
View<G> seenFrom(const PlayedGame& game, Viewpoint viewpoint = Viewpoint::spectator()) {
    return viewOf<G>(*game.view(viewpoint));
}

template <class Wanted, class G>
std::vector<Wanted> eventsOf(const View<G>& view) {
    std::vector<Wanted> found;
    for (const auto& event : view.events) {
        if (const auto* wanted = std::get_if<Wanted>(&event)) {
            found.push_back(*wanted);
        }
    }
    return found;
}

template <class Reason>
Refusal because(Reason reason) {
    return {Refusal::Kind::AgainstTheRules, AnyReason(reason)};
}

} // namespace gavestan::test
