#include "ui/unexploded_cow/skin/race.h"

#include "ui/kit/art.h"
#include "ui/kit/plain_drawing.h"
#include "ui/kit/shapes.h"
#include "ui/table/seat_painter.h"
#include "ui/unexploded_cow/pieces.h"
#include "ui/unexploded_cow/skin/track.h"

#include <numbers>

namespace gavestan::unexploded_cow {
namespace {

constexpr qreal stageHeading = 58;

/// A showdown at one moment.
struct RaceScene {
    QRectF stage;
    /// From the top down.
    std::vector<const SeatScene*> lanes;
    Languages languages;
};

std::optional<Stamp> stampIn(const SeatStatus& status) {
    return status.stamp ? std::optional(status.stamp->as<Stamp>()) : std::nullopt;
}

qreal stampShare(const SeatScene& lane) {
    return lane.before.stamp == lane.now.stamp ? 1 : lane.share;
}

bool isOverTheFuse(const SeatScene& lane) {
    return fuseIn(lane.now) && totalIn(lane.now) > fuseIn(lane.now);
}

/// All the bars run at one speed, so the highest is the last to stop.
qreal totalAt(qreal share, const SeatScene& lane, const RaceScene& race) {
    int highest = 0;
    for (const SeatScene* other : race.lanes) {
        highest = std::max(highest, totalIn(other->now).value_or(0));
    }
    const qreal total = totalIn(lane.now).value_or(0);
    return totalIn(lane.before) == totalIn(lane.now) ? total : std::min(total, highest * share);
}

QColor barColourOf(const SeatScene& lane) {
    if (lane.now.lit) {
        return colour::saffron;
    }
    if (stampIn(lane.now) == Stamp::BlewUp) {
        return {0x6E, 0x66, 0x7A};
    }
    return isOverTheFuse(lane) && lane.now.stamp ? colour::turquoise : colour::grass;
}

/// A red glow that fades away from the fuse.
void drawDanger(QPainter& painter, const QRectF& place) {
    const bool fadesLeft = readingDirection() == Qt::RightToLeft;
    drawKept(painter, place, fadesLeft ? "danger-left" : "danger-right", [&](QPainter& sprite) {
        QLinearGradient danger(place.topLeft(), place.topRight());
        danger.setColorAt(fadesLeft ? 1 : 0, QColor(184, 35, 58, 130));
        danger.setColorAt(fadesLeft ? 0 : 1, QColor(184, 35, 58, 0));
        sprite.fillRect(place, danger);
    });
}

void drawBar(QPainter& painter, const SeatScene& lane, qreal total) {
    const Track track(lane);
    const qreal thickness = track.thickness();
    const qreal end = track.along(fuseIn(lane.now).value_or(32));
    if (fuseIn(lane.now) && !lane.now.lit) {
        drawDanger(painter, track.span(end, track.length(), lane.layout.bar.height()));
    }
    if (!lane.now.lit) {
        fillRounded(painter, track.span(0, end, thickness), thickness / 2, colour::indigoMat.darker(115));
    }
    if (total > 0) {
        const QRectF bar = track.span(0, std::max(thickness, track.along(total)), thickness);
        fillRounded(painter, bar, thickness / 2, barColourOf(lane), QPen(colour::ink, 2.5));
        fillRounded(painter, {bar.left() + 14, bar.top() + 6, bar.width() - 28, 4}, 2,
                    colour::mix(barColourOf(lane), Qt::white, 0.35));
    }
}

void drawFuse(QPainter& painter, const RaceScene& race) {
    const SeatScene& first = *race.lanes.front();
    const SeatScene& last = *race.lanes.back();
    const int fuse = *fuseIn(first.now);
    const Track track(first);
    const QPointF bomb(track.point(track.along(fuse)).x(), race.stage.top() + 38);
    const qreal dropped = fuseIn(first.before) ? 1 : first.share;
    const QPointF foot(bomb.x(), std::lerp(bomb.y(), last.layout.mat.bottom() - 14, dropped));
    for (const QPen& pen :
         {QPen(colour::ink, 9), QPen(colour::rope, 5), QPen(colour::wood, 5, Qt::DotLine, Qt::FlatCap)}) {
        painter.setPen(pen);
        painter.drawLine(bomb, foot);
    }
    const auto bursts = [](const SeatScene* lane) {
        return isOverTheFuse(*lane) && !lane->before.stamp && lane->now.stamp;
    };
    const auto bursting = std::ranges::find_if(race.lanes, bursts);
    const qreal run = bursting == race.lanes.end() ? 1 : (*bursting)->share;
    drawArt(painter, squareAround({bomb.x(), std::lerp(bomb.y(), foot.y(), run)}, 36), "spark");
    if (figureOf(first.now, Figure::Lightning)) {
        drawArt(painter, squareAround(bomb + QPointF(0, -10), 64), artOf(Weather::Thunder));
        fillRounded(painter, squareAround(bomb + QPointF(0, 15), 38), 19, colour::ink,
                    QPen(colour::saffron, 2));
    } else {
        drawArt(painter, squareAround(bomb, 76), "fuse-bomb");
    }
    drawNumber(painter, bomb + QPointF(0, 15), fuse, 25, colour::ivory);

    // One language on each side of the Bomb.
    const qreal at = track.along(fuse);
    const std::array sides{track.span(0, at - 46, 50), track.span(at + 46, track.length(), 50)};
    for (std::size_t side = 0; side < std::min(sides.size(), race.languages.size()); ++side) {
        const LanguageScope readers(race.languages[side]);
        QRectF words = sides.at(side);
        words.moveTop(race.stage.top() + 6);
        drawText(painter, words, Tr::tr("Over %1 blows up").arg(digits(fuse)), {22});
    }
}

/// In the digits that the lane's own person reads.
void drawTotal(QPainter& painter, QPointF centre, int total, qreal size, const QColor& colour,
               const SeatScene& lane) {
    const LanguageScope owners(lane.player.textPreferences.language);
    drawNumber(painter, centre, total, size, colour);
}

/// It keeps to its own lane if a neighbour is past the fuse too.
QRectF blastOf(const RaceScene& race, std::size_t number) {
    const SeatScene& lane = *race.lanes[number];
    const auto isCrowded = [&](std::size_t other) {
        return other >= race.lanes.size() || isOverTheFuse(*race.lanes[other]);
    };
    const Track track(lane);
    const qreal start = track.along(*fuseIn(lane.now)) + 14;
    const bool isSmall =
        isCrowded(number - 1) || isCrowded(number + 1) || lane.layout.bar.height() < lane.layout.mat.height();
    const qreal height = std::min(195.0, lane.layout.bar.height() * (isSmall ? 1.5 : 2.8));
    return track.span(start, std::min(track.length(), start + std::max(210.0, height * 1.46)), height);
}

void drawBlast(QPainter& painter, const RaceScene& race, std::size_t number) {
    const SeatScene& lane = *race.lanes[number];
    const QRectF blast = blastOf(race, number);
    const qreal height = blast.height();
    const QPixmap art = artPixmap("blast-big", pixelSize(painter, blast.size()));

    const PainterState state(painter);
    popUp(painter, blast.center(), stampShare(lane));
    drawSharp(painter, blast, art);
    const QString boom = inEach(race.languages, [] { return isolated(Tr::tr("Boom!")); }).join(u' ');
    const bool hasRoomForWords = height > 130;
    drawTotal(painter, blast.center() - QPointF(0, hasRoomForWords ? height * 0.09 : 0), *totalIn(lane.now),
              std::max(32.0, height * 0.24), colour::ivory, lane);
    if (hasRoomForWords) {
        drawText(painter, middleOf(blast, {blast.width() * 0.46, 28}).translated(0, height * 0.12), boom,
                 {20, colour::saffron});
    }
}

constexpr qreal bonusWidth = 128;

/// The bar stays as it is, since the fuse takes no notice of a bonus.
void drawBonus(QPainter& painter, const QRectF& plate, const SeatScene& lane) {
    const MatLayout at{plate, readingDirection()};
    const PainterState state(painter);
    popUp(painter, plate.center(), bonusIn(lane.before) == bonusIn(lane.now) ? 1 : lane.share);
    fillRounded(painter, plate, plate.height() / 2, colour::ivory, QPen(colour::ink, 2.5));
    drawArt(painter, squareAround(at(4, 0, 32, plate.height()).center(), 32), "badge-clover");
    const LanguageScope owners(lane.player.textPreferences.language);
    //: A bonus, and the total with it.
    drawText(
        painter, at(35, 0, plate.width() - 42, plate.height()),
        Tr::tr("+%1 = %2").arg(digits(bonusIn(lane.now)), digits(*totalIn(lane.now) + bonusIn(lane.now))),
        {23, colour::ink});
}

/// What a winner with an empty pasture has coming: with the bell, a cow out of the bag.
void drawPromise(QPainter& painter, const Track& track, qreal beyond) {
    const qreal side = std::clamp((track.length() - beyond) / 3, 30.0, track.disc());
    for (qreal start = track.length() - 3 * side; const char* art : {"token-leader", "bag", "token-cow"}) {
        drawArtWithin(painter, track.span(start, start + side, side), art);
        start += side;
    }
}

/// The total at the head of the bar, and beyond it what came of it.
void drawOutcome(QPainter& painter, const SeatScene& lane, qreal total, const Languages& languages) {
    const Track track(lane);
    const std::optional<Stamp> stamp = stampIn(lane.now);
    const qreal side = track.disc();
    // A total under the fuse ends short of the line.
    const qreal head = std::max(side / 2, track.along(total) -
                                              (fuseIn(lane.now) && total > *fuseIn(lane.now) ? 0 : side / 2));
    if (isOverTheFuse(lane) && stamp) {
        const QPointF onTheLine = track.point(track.along(*fuseIn(lane.now)));
        drawArt(painter, squareAround(onTheLine, side * 1.05), "stamp-saved");
    }
    if (lane.now.lit) {
        fillPolygon(painter, star(track.point(head), side * 0.7, 16, 0.84), colour::saffron, 2.5);
    } else {
        fillRounded(painter, squareAround(track.point(head), side), side / 2, colour::ivory,
                    QPen(colour::ink, 2.5));
    }
    drawTotal(painter, track.point(head), qRound(total), side * 0.56, colour::ink, lane);

    const bool isJustShort = fuseIn(lane.now) && head < track.along(*fuseIn(lane.now)) &&
                             head + side + 110 > track.along(*fuseIn(lane.now));
    qreal beyond = isJustShort ? track.along(*fuseIn(lane.now)) + 16 : head + side * 0.72;
    if (bonusIn(lane.now) > 0) {
        // It goes back over the bar where there is no room ahead.
        const bool fitsAhead = beyond + bonusWidth + 120 < track.length();
        const qreal start = fitsAhead ? head + side * 0.62 : head - side * 0.62 - bonusWidth;
        drawBonus(painter, track.span(start, start + bonusWidth, std::min(40.0, lane.layout.bar.height())),
                  lane);
        beyond = std::max(beyond, start + bonusWidth + 8);
    }
    if (stamp == Stamp::Defused) {
        drawInEach(painter, track.span(beyond, track.length(), 56), languages, Tr::phrase("Saved!"),
                   {20, colour::turquoise, Align::Start}, colour::turquoise);
    } else if (stamp == Stamp::Tied) {
        drawArt(painter, track.span(beyond, beyond + 48, 48), "stamp-tied");
        drawInEach(painter, track.span(beyond + 54, track.length(), 56), languages, Tr::phrase("Tie"),
                   {20, colour::ivory, Align::Start}, colour::quiet);
    } else if (stamp == Stamp::AwaitsACow) {
        drawPromise(painter, track, beyond);
    } else if (stamp == Stamp::TookACow) {
        const qreal height = std::min(lane.layout.bar.height() - 2, 76.0);
        const qreal width = height * 150 / 104;
        const qreal start =
            std::lerp(std::min(beyond, track.length() - width), track.length() - width, stampShare(lane));
        const QRectF cow =
            track.span(start, start + width, height)
                .translated(0, -std::abs(std::sin(stampShare(lane) * 4 * std::numbers::pi)) * 6);
        const PainterState state(painter);
        painter.translate(cow.center());
        painter.scale(readingDirection() == Qt::RightToLeft ? -1 : 1, 1);
        painter.drawPixmap(cow.translated(-cow.center()),
                           artPixmap("cow-trotting", pixelSize(painter, cow.size())), QRectF());
    }
}

void drawShowdownStage(QPainter& painter, const RaceScene& race) {
    const MatLayout at{race.stage, readingDirection()};
    fillRounded(painter, race.stage, 18, colour::indigoMat, QPen(colour::saffron.darker(115), 2.5));
    const QRectF& bar = race.lanes.front()->layout.bar;
    if (const qreal room = (readingDirection() == Qt::RightToLeft ? race.stage.right() - bar.right()
                                                                  : bar.left() - race.stage.left()) -
                           30;
        room > 100) {
        const std::optional<int> day = figureOf(race.lanes.front()->now, Figure::Day);
        const qreal art = day ? 54 : 0;
        if (day) {
            drawArt(painter, at(18, 7, 48, 48), artOf(static_cast<Weather>(*day)));
        }
        drawText(painter, at(24 + art, 6, room - art, stageHeading - 8),
                 inEach(race.languages, [] { return isolated(Tr::tr("Showdown")); }).join("  ·  "),
                 {26, colour::saffron, Align::Start});
        drawArt(painter, at(at.width() - 105, 9, 52, 46), "barn");
    }
}

void drawShowdownRace(QPainter& painter, const RaceScene& race) {
    for (const SeatScene* lane : race.lanes) {
        if (!isOutOfSight(painter, lane->layout.mat | lane->layout.bar)) {
            drawBar(painter, *lane, totalAt(lane->share, *lane, race));
        }
    }
    if (fuseIn(race.lanes.front()->now)) {
        drawFuse(painter, race);
    } else if (const SeatScene& first = *race.lanes.front(); figureOf(first.now, Figure::Fizzled)) {
        QRectF words = Track(first).span(0, Track(first).length() - 110, 50);
        words.moveTop(race.stage.top() + 6);
        drawText(painter, words,
                 inEach(race.languages, [] { return isolated(Tr::tr("Bombs are wet")); }).join("  ·  "),
                 {22, colour::today});
    }
    for (std::size_t number = 0; number < race.lanes.size(); ++number) {
        const SeatScene& lane = *race.lanes[number];
        if (stampIn(lane.now) == Stamp::BlewUp) {
            drawBlast(painter, race, number);
        } else if (totalIn(lane.now)) {
            drawOutcome(painter, lane, totalAt(lane.share, lane, race), race.languages);
        }
    }
}

/// Where the race has changed for this lane, since its share was `earlier`.
std::vector<QRectF> changesInRace(const RaceScene& race, std::size_t number, qreal earlier) {
    const SeatScene& lane = *race.lanes[number];
    const Track track(lane);
    const qreal height = lane.layout.bar.height();
    std::vector<QRectF> changes;
    if (fuseIn(lane.now) &&
        (!fuseIn(lane.before) || (isOverTheFuse(lane) && !lane.before.stamp && lane.now.stamp))) {
        const qreal line = track.point(track.along(*fuseIn(lane.now))).x();
        changes.emplace_back(line - 20, race.stage.top(), 40, race.stage.height());
    }
    const qreal from = totalAt(earlier, lane, race);
    if (const qreal to = totalAt(lane.share, lane, race); from != to) {
        changes.push_back(
            track.span(track.along(from) - track.disc() - 4, track.along(to) + track.disc() + 4, height));
    }
    if (lane.before.stamp != lane.now.stamp && stampIn(lane.now) == Stamp::BlewUp) {
        changes.push_back(grown(blastOf(race, number), 18)); // it overshoots as it pops up
    } else if (bonusIn(lane.before) != bonusIn(lane.now) ||
               (lane.before.stamp != lane.now.stamp && stampIn(lane.now) == Stamp::TookACow)) {
        changes.push_back(track.span(0, track.length() + 2, height + 16));
    }
    return changes;
}

class RaceStage final : public Stage {
public:
    explicit RaceStage(Canvas& canvas)
        : m_canvas(canvas),
          m_floor([this](QPainter& painter, const QRectF&) { drawShowdownStage(painter, m_race); }, &canvas),
          m_bars([this](QPainter& painter, const QRectF&) { drawShowdownRace(painter, m_race); }, &canvas) {
        m_floor.hide();
        m_bars.hide();
        m_floor.lower();
    }

    void show(const QRectF& place, const std::vector<const SeatScene*>& seats,
              const Languages& languages) override {
        m_race = {place, seats, languages};
        std::ranges::sort(m_race.lanes, {}, [](const SeatScene* lane) { return lane->layout.mat.top(); });
        QRectF bars;
        for (const SeatScene* lane : seats) {
            bars |= lane->layout.bar;
        }
        constexpr qreal overhang =
            20; // of a winner's sunburst, at the start of a short bar or in the last lane
        m_canvas.place(&m_floor, grown(place, 3))->setVisible(!seats.empty());
        m_canvas.place(&m_bars, grown({bars.left(), place.top(), bars.width(), place.height()}, overhang))
            ->setVisible(!seats.empty());
        m_bars.raise();
    }

    void follow(const SeatScene& seat, qreal earlierShare) override {
        const auto lane = std::ranges::find(m_race.lanes, &seat);
        if (lane == m_race.lanes.end() || seat.share <= 0 || seat.share >= 1) {
            m_bars.update();
            return;
        }
        for (const QRectF& change :
             changesInRace(m_race, static_cast<std::size_t>(lane - m_race.lanes.begin()), earlierShare)) {
            m_bars.updatePart(change);
        }
    }

private:
    Canvas& m_canvas;
    RaceScene m_race;
    PlainDrawing m_floor;
    PlainDrawing m_bars;
};

} // namespace

std::unique_ptr<Stage> makeRace(Canvas& canvas) {
    return std::make_unique<RaceStage>(canvas);
}

} // namespace gavestan::unexploded_cow
