#pragma once

#include "core/unexploded_cow/rules/rules.h"
#include "ui/present/card_look.h"
#include "ui/present/table_picture.h"
#include "ui/words/phrase.h"

#include <cstdint>

namespace gavestan::unexploded_cow {

struct Tr : Phrases<Tr> {
    Q_DECLARE_TR_FUNCTIONS(UnexplodedCow)
};

enum class ZoneKind : std::uint8_t { Deck, Used, Bag, Hand, Pile, Pasture, Collected };

enum class Stamp : std::uint8_t { Passed, BlewUp, Defused, Tied, Won, TookACow };

/// At a showdown: what a pile adds up to, what it must not go over, and what a head start then adds.
enum class Figure : std::uint8_t { Total, Fuse, Bonus };

inline std::optional<int> figureOf(const SeatStatus& status, Figure figure) {
    const auto found = status.figures.find(FigureCode(figure));
    return found == status.figures.end() ? std::nullopt : std::optional(found->second);
}

enum class CowEffect : std::uint8_t { Sparks, Bag };

/// The one piece that is not a `Card`.
inline constexpr FaceCode cowFace = FaceCode::fromIndex(cardKinds);

CardLook lookOf(Card card);
QString cardsInWords(const Cards& cards);

inline Face faceOf(Seen<Card> card) {
    return card ? Face(FaceCode(*card)) : std::nullopt;
}

} // namespace gavestan::unexploded_cow
