#pragma once

#include "core/bandida/rules/rules.h"
#include "ui/present/card_look.h"
#include "ui/present/table_picture.h"
#include "ui/words/phrase.h"

#include <cstdint>

namespace gavestan::bandida {

struct Tr : Phrases<Tr> {
    Q_DECLARE_TR_FUNCTIONS(Bandida)
};

enum class ZoneKind : std::uint8_t { Deck, SetAside, Pile, TurnedUp, Hideout, OnTheCow, Lassos, Ranch };

/// The cows come first, in the order of `Cow`.
enum class Piece : std::uint8_t { OrdinaryCow, Bull, GoldenCow, Bandit, Lasso, SpentLasso };

enum class RopeEffect : std::uint8_t { Throw, Pull };

enum class Posture : std::uint8_t { OnCard, Standing };

CardLook lookOf(Cow cow, Posture posture);
CardLook banditLook();

/// A move's words, as they stand on its button.
QString labelOf(Move move);
QString artOf(Move move);

inline Face faceOf(Seen<Cow> cow) {
    return cow ? Face(FaceCode(*cow)) : std::nullopt;
}

inline Face faceOf(Piece piece) {
    return FaceCode(piece);
}

} // namespace gavestan::bandida
