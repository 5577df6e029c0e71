#pragma once

#include "core/unexploded_cow/rules/rules.h"
#include "ui/present/card_look.h"
#include "ui/present/table_picture.h"
#include "ui/present/weather_wording.h"
#include "ui/words/phrase.h"

#include <cstdint>

namespace gavestan::unexploded_cow {

struct Tr : Phrases<Tr> {
    Q_DECLARE_TR_FUNCTIONS(UnexplodedCow)
};

enum class ZoneKind : std::uint8_t { Deck, Used, Bag, Hand, Pile, Pasture, Collected };

enum class Stamp : std::uint8_t { Passed, BlewUp, Defused, Tied, Won, TookACow, AwaitsACow };

/// At a showdown: what a pile adds up to, what it must not go over, and what a head start then adds.
/// `Day` is the showdown's weather, `Lightning` is set if the fuse is the lightning's, and `Fizzled` if a
/// Bomb was wet.
enum class Figure : std::uint8_t { Total, Fuse, Bonus, Day, Lightning, Fizzled };

inline std::optional<int> figureOf(const SeatStatus& status, Figure figure) {
    const auto found = status.figures.find(FigureCode(figure));
    return found == status.figures.end() ? std::nullopt : std::optional(found->second);
}

enum class CowEffect : std::uint8_t { Sparks, Bag, Fizzle, Rainbow };

/// A card's face is the card, and the day if that changes it. Faces sort as their cards do.
inline constexpr std::size_t facesOfACard = 8;
/// The one piece that is not a `Card`.
inline constexpr FaceCode cowFace = FaceCode::fromIndex(cardKinds * facesOfACard);

Face faceOf(Seen<Card> card, Weather today);

inline Card cardIn(FaceCode face) {
    return static_cast<Card>(face.index() / facesOfACard);
}

inline Weather weatherIn(FaceCode face) {
    return static_cast<Weather>(face.index() % facesOfACard);
}

CardLook lookOf(Card card, Weather today = Weather::Sun);
/// By what they count on that day.
QString cardsInWords(const Cards& cards, Weather today);

} // namespace gavestan::unexploded_cow
