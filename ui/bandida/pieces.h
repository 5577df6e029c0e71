#pragma once

#include "core/bandida/rules/position.h"
#include "core/bandida/rules/rules.h"
#include "ui/present/card_look.h"
#include "ui/present/table_picture.h"
#include "ui/present/weather_wording.h"
#include "ui/words/phrase.h"

#include <cstdint>

namespace gavestan::bandida {

struct Tr : Phrases<Tr> {
    Q_DECLARE_TR_FUNCTIONS(Bandida)
};

enum class ZoneKind : std::uint8_t {
    Deck,
    SetAside,
    Pile,
    TurnedUp,
    Hideout,
    OnTheCow,
    Lassos,
    Ranch,
    RunAway
};

/// The cows come first, in the order of `Cow`.
enum class Piece : std::uint8_t { OrdinaryCow, Bull, GoldenCow, Bandit, Lasso, SpentLasso };

enum class RopeEffect : std::uint8_t { Throw, Pull };

enum class Posture : std::uint8_t { OnCard, Standing };

CardLook lookOf(Cow cow, Posture posture);
/// With the day's worth.
CardLook lookOf(DatedCow cow, Posture posture);
CardLook banditLook();

/// A move's words, as they stand on its button.
QString labelOf(Move move);
QString artOf(Move move);
using gavestan::artOf;

/// A cow's face is its piece, and the day that gives it its worth.
inline constexpr std::size_t piecesInADay = 8;

inline FaceCode faceOf(DatedCow cow) {
    return FaceCode::fromIndex(static_cast<std::size_t>(cow.cow) +
                               piecesInADay * static_cast<std::size_t>(cow.weather));
}

inline Piece pieceIn(FaceCode face) {
    return static_cast<Piece>(face.index() % piecesInADay);
}

inline DatedCow cowIn(FaceCode face) {
    return {static_cast<Cow>(pieceIn(face)), static_cast<Weather>(face.index() / piecesInADay)};
}

inline Face faceOf(Piece piece) {
    return FaceCode(piece);
}

} // namespace gavestan::bandida
