#pragma once

#include "core/game/options.h"
#include "core/game/sides.h"
#include "ui/present/design_space.h"
#include "ui/present/table_facing.h"
#include "ui/present/table_picture.h"
#include "ui/words/phrase.h"

#include <QRectF>
#include <QString>

#include <cstdint>
#include <functional>
#include <vector>

// Where things lie, in design pixels.
// An empty rectangle leaves its part out.
namespace gavestan {

/// What the table's buttons are for just now.
enum class Asking : std::uint8_t { Nobody, APerson, WhatNext };

/// What a layout depends on.
struct TableShape {
    int seatCount = 0;
    TableFacing facing;
    Options options;
    Qt::LayoutDirection direction = Qt::LeftToRight;
    bool isOnStage = false;
    /// The player's setting. The game decides what it shows and hides.
    bool showsReadouts = true;
    /// False when only bots play, and in a replay.
    bool viewerIsPerson = true;
    QRectF frame = belowTheBar;
    Seats people{};
    /// The zones must not depend on these two. `asked` stays after its person has answered.
    Asking asking = Asking::Nobody;
    Seat asked{};

    bool hasWeather = false;
    Sides sides{};
    /// Of each person who has their own.
    PerSeat<std::optional<Language>> languages{};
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
    /// It shows only while the zone is empty.
    Slot,
    Rings,
    /// Rings on a dark strip, which is lit as far as they are filled.
    Track,
    /// The game's skin fills the zone with it, whatever its shape.
    Scenery,
};

/// What a zone is to its game, for a screen that has no room for the whole table.
enum class ZoneRole : std::uint8_t {
    /// A seat's pile or, if it is nobody's, the middle of the table.
    Plain,
    /// The cards that its seat chooses from.
    Hand,
    /// Only their number matters.
    Reserve,
    Tokens,
    /// It can be left out.
    Minor,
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
    /// Cards that are face up shrink, and never cover one another.
    bool showsFacesWhole = false;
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
    ZoneRole role = ZoneRole::Plain;
};

struct SeatLayout {
    QRectF mat;
    QRectF portrait;
    QRectF name;
    bool nameCentred = false;
    /// Says that a bot is one.
    QRectF caption{};
    QRectF score{};
    QRectF stamp{};
    /// Shows the score as a length.
    QRectF bar{};
    /// Grows out of the mat while the seat is asked, and holds the question and its buttons.
    QRectF tray{};
    /// The mat lies on the game's stage, which draws its bar and its stamp.
    bool isOnStage = false;
    /// Where each of several partners has a part of the meter.
    QRectF meter{};

    bool operator==(const SeatLayout&) const = default;
};

/// A side's panel, which lies under its mats and all that it shares.
struct SideLayout {
    Side side{};
    /// They join into one shape.
    std::vector<QRectF> panels;
    QRectF banner;
    QRectF name{};
    /// A crown, at the end of the places that it has to fill.
    QRectF goal{};

    bool operator==(const SideLayout&) const = default;
};

enum class PromptLook : std::uint8_t {
    Ribbon,
    /// A ribbon in each language that somebody reads.
    Caption,
    /// A card with a portrait over a few lines, in each language too.
    Plate,
    /// The question alone, in a tray.
    Question,
};

struct TableLayout {
    PerSeat<SeatLayout> seats;
    std::vector<SideLayout> sides;
    /// Later zones lie over earlier ones.
    std::vector<ZoneLayout> zones;
    std::vector<QRectF> buttons;
    /// For the question's tick box, if it has one.
    QRectF tickBox;
    QRectF prompt;
    PromptLook promptLook = PromptLook::Ribbon;
    /// A lesson or a hint speaks here or, if this is empty, over the prompt.
    QRectF guidance;
    // The readouts. The game's skin draws the meter, and it runs this way whatever its owner reads.
    QRectF tally;
    QRectF meter;
    Qt::LayoutDirection meterDirection = Qt::LeftToRight;
    /// Empty without weather, and where a scene needs the room.
    QRectF week;
    /// Empty unless a scene is on it.
    QRectF stage;
    /// On a shared screen, the mat in front, which each person uses in turn, and their portrait on it.
    QRectF desk;
    QRectF deskPortrait;
    /// Over the hand and the buttons, in a game with secrets.
    QRectF handover;
    /// Where turns zigzag, the first seat after the lit one that has no stamp is marked.
    bool marksWhoIsNext = false;
};

constexpr QSizeF cardOfWidth(qreal width) {
    return {width, width * 7 / 5};
}

constexpr QSizeF cardOfHeight(qreal height) {
    return {height * 5 / 7, height};
}

/// Cuts the week's strip off the top of `area`, if there is weather. It grows once the rest has `needed`.
constexpr QRectF takeWeek(QRectF& area, const TableShape& shape, qreal needed) {
    return shape.hasWeather ? takeTop(area, std::clamp(area.height() - needed - 10, 58.0, 84.0), 10)
                            : QRectF();
}

} // namespace gavestan
