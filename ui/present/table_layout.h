#pragma once

#include "core/game/options.h"
#include "ui/present/phrase.h"
#include "ui/present/seating.h"
#include "ui/present/table_picture.h"

#include <QRectF>
#include <QString>

#include <cstdint>
#include <functional>
#include <vector>

// Where things lie, in the pixels of a 1280x720 window. The table scales them uniformly.
// An empty rectangle leaves its part out.
namespace gavestan {

/// What a layout depends on.
struct TableShape {
    int seatCount = 0;
    Seating seating;
    Options options;
    Qt::LayoutDirection direction = Qt::LeftToRight;
    bool showdown = false;
    bool memoryAids = true;
    /// False when only bots play, and in a replay.
    bool bottomIsPerson = true;
};

enum class Arrangement : std::uint8_t {
    Stack,
    /// A stack whose face-up cards peep out from under it, each showing its corner.
    Cascade,
    Fan,
    /// A row that begins at the side where reading starts.
    Row,
    CentredRow,
    Column,
    /// Cards fade out on their way here, and in on their way out.
    OffTable,
};

/// What is drawn under a zone's cards.
enum class Ground : std::uint8_t {
    None,
    Slot,
    Rings,
    /// The game's skin fills the zone with it, whatever its shape.
    Scenery,
    /// The game's skin draws it. It keeps its shape, and explains itself when it is tapped.
    Picture,
};

struct ZoneLayout {
    Zone zone;
    QRectF area;
    QSizeF card;
    Arrangement arrangement = Arrangement::Stack;
    Ground ground = Ground::None;
    /// From one card to the next, until the zone fills and they close up.
    qreal step = 0;
    /// Places that are kept even when empty.
    int places = 0;
    qreal tilt = 0;
    bool countBadge = false;
    /// Shows backs, even of cards that everybody has seen.
    bool faceDown = false;
    /// Its cards are spoiled while their seat has a stamp that spoils cards.
    bool canSpoil = false;
    /// A tap shows all of its cards.
    bool browsable = false;
    std::function<QString(int count)> caption{};
    QRectF captionArea{};
    /// A card dragged to this zone may also be let go here.
    QRectF catchment{};
    /// Of the person who holds its cards, if they have their own.
    std::optional<Language> language{};
};

struct SeatLayout {
    QRectF mat;
    QRectF portrait;
    QRectF name;
    bool nameCentred = false;
    /// Says that a bot is one.
    QRectF caption{};
    QRectF score{};
    QRectF scoreCaption{};
    QRectF total{};
    QRectF stamp{};
    /// Shows the total or, where there is none, the score as a length.
    QRectF bar{};
    /// What the whole bar stands for.
    int mostPoints = 1;
};

struct TableLayout {
    PerSeat<SeatLayout> seats;
    /// Later zones lie over earlier ones.
    std::vector<ZoneLayout> zones;
    std::vector<QRectF> buttons;
    QRectF prompt{30, 442, 1220, 56};
    QRectF note;
    QRectF unseen;
    QRectF ownTotal;
    QRectF ownBar;
    /// Over the hand and the buttons, in a game with secrets.
    QRectF handover;
};

inline constexpr QRectF bottomStrip(44, 520, 1192, 162);
inline constexpr QRectF topStrip(44, 92, 1192, 140);

constexpr QSizeF cardOfWidth(qreal width) {
    return {width, width * 7 / 5};
}

/// A bar that lies on a mat's lower edge, centred under `above`.
constexpr QRectF barUnder(const QRectF& above, const QRectF& mat, qreal width) {
    return {above.center().x() - width / 2, mat.bottom() - 5, width, 19};
}

/// Places the contents of a mat, measured from the side where reading starts.
struct MatFrame {
    QRectF mat;
    Qt::LayoutDirection direction = Qt::LeftToRight;

    QRectF operator()(qreal x, qreal y, qreal width, qreal height) const {
        const qreal left = direction == Qt::RightToLeft ? mat.right() - x - width : mat.left() + x;
        return {left, mat.top() + y, width, height};
    }
};

} // namespace gavestan
