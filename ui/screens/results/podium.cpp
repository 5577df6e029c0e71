#include "ui/screens/results/podium.h"

#include "ui/kit/art.h"
#include "ui/kit/canvas.h"
#include "ui/kit/meadow.h"
#include "ui/kit/shapes.h"
#include "ui/present/game_ui.h"
#include "ui/present/game_wording.h"
#include "ui/table/card_painter.h"
#include "ui/words/side_wording.h"

#include <QPainterPath>

#include <ranges>

namespace gavestan {
namespace {

constexpr qreal stageRadius = 18;

/// Its steps are hidden under the rim. A smooth clip would make all that is drawn several times slower.
void clipToCorners(QPainter& painter, const QRectF& stage) {
    QPainterPath outline;
    outline.addRoundedRect(stage, stageRadius, stageRadius);
    const QTransform toWidget = painter.transform();
    painter.resetTransform();
    painter.setClipRegion(outline.toFillPolygon(toWidget).toPolygon());
    painter.setTransform(toWidget);
}

/// A match is won under a night sky, with fireworks. A game is won by day.
void drawBackdrop(QPainter& painter, const QRectF& stage, QPointF winner, bool isMatchWin) {
    const QColor sky = isMatchWin ? QColor(0x24, 0x22, 0x66) : QColor(0xB3, 0xDF, 0xF8);
    painter.fillRect(stage, sky);
    painter.setRenderHint(QPainter::Antialiasing, false); // it is slow on long edges, and these are faint
    for (int ray = 0; ray < 18; ++ray) {
        const auto end = [&](qreal degrees) {
            return winner + QLineF::fromPolar(2000, ray * 20 + degrees).p2();
        };
        fillPolygon(painter, QPolygonF{winner, end(0), end(10)},
                    isMatchWin ? sky.lighter(140) : colour::mix(sky, Qt::white, 0.24));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xA5, 0xD1, 0x6E).darker(isMatchWin ? 190 : 100));
    painter.drawEllipse(QPointF(stage.left() + stage.width() * 0.7, stage.bottom()), stage.width(), 240);

    constexpr std::array colours{colour::saffron, colour::turquoise, colour::pomegranate, colour::ivory};
    Random random{3}; // the same picture every time
    for (int flake = 0; flake < (isMatchWin ? 9 : 26); ++flake) {
        const PainterState state(painter);
        painter.translate(stage.left() + random.below(qRound(stage.width())),
                          stage.top() + 50 + random.below(qRound(stage.height() * 0.42)));
        const QColor flakeColour = random.pick(colours);
        for (int spark = 0; spark < (isMatchWin ? 14 : 1); ++spark) {
            painter.rotate(isMatchWin ? 360.0 / 14 : flake * 47);
            fillRounded(painter, {14, -2.5, isMatchWin ? 18.0 + 8 * (flake % 3) : 14, isMatchWin ? 4.0 : 7.0},
                        2, flakeColour);
        }
    }
    const int strings = qRound(stage.width() / 220);
    for (int string = 0; string < strings; ++string) {
        drawArt(painter,
                {stage.left() + string * stage.width() / strings, stage.top(), stage.width() / strings, 56},
                "bunting");
    }
}

/// In two rows, where one would make them small.
void drawWinnings(QPainter& painter, const QRectF& field, const std::vector<CardLook>& winnings) {
    drawMeadow(painter, field, field.height() > 100 ? Fence::Timber : Fence::None);
    const auto count = static_cast<int>(winnings.size());
    const int rows = count > 2 && field.height() > 100 ? 2 : 1;
    const int inFront = (count + rows - 1) / rows;
    const qreal width = std::min(
        {(field.width() - 10) / (0.8 * inFront + 0.2), field.height() * (rows == 2 ? 0.52 : 0.72), 96.0});
    for (int number = count - 1; number >= 0; --number) {
        const CardLook& look = winnings[static_cast<std::size_t>(number)];
        const QSizeF size(width, width * (look.style == CardLook::Style::Figure ? 204.0 / 180 : 0.9));
        const bool isBehind = number >= inFront;
        const int inRow = isBehind ? count - inFront : inFront;
        const qreal step = std::min(width * 1.1, (field.width() - 10 - width) / std::max(1, inFront - 1));
        const qreal across = (number % inFront - (inRow - 1) / 2.0) * step;
        const qreal floor = field.bottom() - 4 - (isBehind ? size.height() * 0.62 : 0);
        drawCard(painter, {QPointF(field.center().x() + across - width / 2, floor - size.height()), size},
                 look, size);
    }
}

} // namespace

Podium::Podium(const LoadedGame& game, Players players, std::optional<Remark> remark)
    : m_kind(&game.played.kind()),
      m_view(game.played.view(Viewpoint::spectator())),
      m_players(std::move(players)),
      m_match(matchAfter(game)),
      m_remark(std::move(remark)) {}

Phrase Podium::headline() const {
    return
        [view = m_view, match = m_match, players = m_players] { return headlineOf(*view, match, players); };
}

Phrase Podium::notes() const {
    return [kind = m_kind, view = m_view, players = m_players] {
        return uiOf(*kind).wording.resultNotes(*view, players).join(u' ');
    };
}

Seats Podium::ranking() const {
    Seats order = inRankOrder(m_view->standings, m_view->seatCount);
    const Seat first = order.front();
    std::ranges::stable_partition(
        order, [&](Seat seat) { return m_view->sides.areTogether(seat, first); }); // in a draw too
    return order;
}

QString Podium::placeInWords(Seat seat) const {
    return Tr::tr("Place %1: %2").arg(digits(m_view->standings[seat].rank), playerName(m_players[seat]));
}

QString Podium::scoreInWords(Seat seat) const {
    const QString score = uiOf(*m_kind).wording.score(*m_view, seat);
    return m_match ? score + Tr::tr("; ") + Tr::tr("Games won: %1").arg(digits(m_match->wins[seat])) : score;
}

qreal Podium::notesHeight() const {
    return notes()().isEmpty() ? 0 : 40 + 22 * static_cast<qreal>(languagesAt(m_players).size());
}

/// Each is as wide as its seats need, and the winners' comes first.
QRectF Podium::blockOfASide(Seat seat, const QRectF& stage) const {
    const Sides& sides = m_view->sides;
    const bool isFirst = sides.areTogether(seat, ranking().front());
    const qreal firstsShare = 1.2 * std::max(2, sides.partyOf(ranking().front()).size());
    const qreal lastsShare = std::max(2, sides.partyOf(ranking().back()).size());
    const qreal unit = std::min(150.0, (stage.width() - 40) / (firstsShare + lastsShare));
    const qreal start = (stage.width() - unit * (firstsShare + lastsShare)) / 2;
    const qreal floor = stage.height() - notesHeight();
    const qreal height = (m_view->standings[seat].rank == 1 ? 226 : 176) * std::clamp(floor / 580, 0.7, 1.2);
    return MatLayout{stage, readingDirection()}(start + (isFirst ? 0 : unit * firstsShare), floor - height,
                                                unit * (isFirst ? firstsShare : lastsShare), height);
}

QRectF Podium::blockOf(Seat seat, const QRectF& stage) const {
    if (!m_view->sides.empty()) {
        return blockOfASide(seat, stage);
    }
    const Seats order = ranking();
    const int count = order.size();
    const auto place = static_cast<int>(std::ranges::find(order, seat) - order.begin());
    // The winner has the second on one side and the rest on the other, but for the fourth of five or six.
    const int before = count > 4 ? 2 : 1;
    const auto columns = count > 4 ? std::array{2, 1, 3, 0, 4, 5} : std::array{1, 0, 2, 3, 4, 5};
    const int column = columns.at(static_cast<std::size_t>(place));

    constexpr qreal winnersShare = 1.4;
    const qreal unit = std::min(210.0, (stage.width() - 32) / (count - 1 + winnersShare));
    const qreal start = (stage.width() - unit * (count - 1 + winnersShare)) / 2 +
                        unit * (column + (column > before ? winnersShare - 1 : 0));
    constexpr std::array heights{252, 212, 182, 158, 140, 126};
    const qreal floor = stage.height() - notesHeight();
    const qreal height = heights.at(static_cast<std::size_t>(m_view->standings[seat].rank - 1)) *
                         std::clamp(floor / 540, 0.64, 1.2);
    return MatLayout{stage, readingDirection()}(start, floor - height, unit * (place == 0 ? winnersShare : 1),
                                                height);
}

void Podium::draw(QPainter& painter, const QRectF& stage) const {
    {
        const PainterState state(painter);
        clipToCorners(painter, stage);
        const QRectF highest = blockOf(ranking().front(), stage);
        drawBackdrop(painter, stage, {highest.center().x(), highest.top() - 90},
                     m_match && m_match->isOver());
        for (const Seat seat : ranking() | std::views::reverse) {
            drawPlayer(painter, seat, blockOf(seat, stage));
            if (m_view->sides.keeperFor(seat) == seat) {
                drawBlock(painter, seat, blockOf(seat, stage));
            }
        }
        drawHeadline(painter, stage);
        if (m_remark) {
            drawRemark(painter, stage);
        }
        if (notesHeight() > 0) {
            const MatLayout strip{stage.adjusted(0, stage.height() - notesHeight(), 0, 0),
                                  readingDirection()};
            fillRounded(painter, grown(strip.mat, 1), 0, colour::ivory, QPen(colour::ink, 3));
            drawArt(painter, strip(18, strip.height() / 2 - 24, 48, 48), "stamp-tied");
            drawInEach(painter, strip(76, 3, strip.width() - 92, strip.height() - 8), languagesAt(m_players),
                       notes(), {21, colour::ink}, colour::lapis);
        }
    }

    fillRounded(painter, stage, stageRadius, Qt::transparent, QPen(colour::saffron, 4));
}

void Podium::drawBlock(QPainter& painter, Seat seat, const QRectF& block) const {
    const bool isFirst = m_view->standings[seat].rank == 1;
    const MatLayout at{block, readingDirection()};
    fillRounded(painter, block, 0, isFirst ? colour::litMat : colour::lapis, QPen(colour::ink, 3));
    fillRounded(painter, at(0, 0, at.width(), 10), 0, isFirst ? colour::saffron : colour::turquoise,
                QPen(colour::ink, 3));

    const QColor words = isFirst ? colour::ink : colour::ivory;
    const bool isNarrow = at.width() < 170;
    const qreal side = isFirst && !isNarrow ? 68 : 50;
    const qreal heading = isNarrow ? 50 : side + 24;
    if (isNarrow) {
        drawText(painter, at(5, 12, at.width() - 10, 38), partyName(m_players, seat), {22, words});
    } else {
        const qreal banner = m_view->sides.empty() ? 0 : side * 0.75 + 8;
        if (banner > 0) {
            drawArtWithin(painter, at(12, 16, banner - 8, side), artOf(m_view->sides[seat]));
        }
        drawText(painter, at(12 + banner, 16, at.width() - side - 28 - banner, side),
                 partyName(m_players, seat), {isFirst ? 34 : 24, words, Align::Start});
    }
    const QRectF field = at(9, heading, at.width() - 18, at.height() - heading - 8);
    drawWinnings(painter, field, uiOf(*m_kind).presenter.winnings(*m_view, seat));
    drawScoreStar(painter,
                  isNarrow ? at(at.width() - 48, 46, 44, 44) : at(at.width() - side - 10, 17, side, side),
                  m_view->standings[seat].score);
}

QRectF Podium::faceOn(const QRectF& block, Seat seat) const {
    const bool isWinner = hasWon(m_view->standings, seat);
    const Seats party = m_view->sides.partyOf(seat);
    const qreal width = block.width() / party.size();
    const QRectF place = MatLayout{block, readingDirection()}(
        width * static_cast<qreal>(std::ranges::find(party, seat) - party.begin()), 0, width, 0);
    const qreal largest = std::min(m_view->sides.empty() ? 164.0 : 124.0, block.height() * 0.68);
    const qreal side = std::min(isWinner ? largest : 104.0, width * (isWinner ? 0.76 : 0.9));
    return squareAround({place.center().x(), block.top() - side * (isWinner ? 0.6 : 0.5)}, side);
}

void Podium::drawPlayer(QPainter& painter, Seat seat, const QRectF& block) const {
    const bool isWinner = hasWon(m_view->standings, seat);
    const bool isChampion = m_match && m_match->winners().contains(seat);
    const QRectF face = faceOn(block, seat);
    const qreal side = face.width();
    if (isWinner) {
        fillRounded(painter, grown(face, side * 0.24), side, QColor(255, 246, 224, 150));
        fillPolygon(painter, star(face.center(), side * 0.58, 16, 0.84), colour::saffron, 2.5);
    }
    const Mood beaten = m_view->standings[seat].rank == 1 ? Mood::Calm : Mood::Dismayed;
    drawArt(painter, face, portraitArt(m_players[seat].portrait, isWinner ? Mood::Glad : beaten));
    if (isWinner) {
        drawArt(painter,
                {face.center().x() - side * 0.31, face.top() - side * 0.36, side * 0.62, side * 0.46},
                "crown");
    }
    drawCloverPlate(painter, {face.center().x(), face.bottom() - side * 0.1}, side * 0.3,
                    m_players[seat].clovers);
    const qreal cup = side * (isChampion ? 0.56 : 0.4);
    for (int win = 0; m_match && win < m_match->wins[seat]; ++win) {
        const qreal across = win == 2 ? 0 : (win - 0.5) * side * (isChampion ? 1.1 : 0.8);
        drawArt(painter,
                squareAround({face.center().x() + across, block.top() - cup * (win == 2 ? 0.3 : 0.5)},
                             win == 2 ? cup * 0.6 : cup),
                "cup");
    }
}

/// Over its speaker's head or, since the winner has a crown there, over the second's.
void Podium::drawRemark(QPainter& painter, const QRectF& stage) const {
    const auto faceOf = [&](Seat seat) { return faceOn(blockOf(seat, stage), seat); };
    const QRectF speaker = faceOf(m_remark->speaker);
    const QRectF winner = faceOf(ranking().front());
    if (!m_view->sides.empty()) { // over the crowns, but never over the headline
        const QRectF bubble(
            std::clamp(speaker.center().x() - 110, stage.left() + 8, stage.right() - 228),
            std::max(speaker.top() - (hasWon(m_view->standings, m_remark->speaker) ? 112 : 84),
                     stage.top() + 100),
            220, 66);
        drawBubble(painter, bubble, {speaker.center().x(), speaker.top() + 6}, m_remark->words());
        return;
    }
    const QRectF below = speaker == winner ? faceOf(ranking()[1]) : speaker;
    QRectF bubble(below.center().x() - 110, below.top() - 84, 220, 66);
    if (below.center().x() < winner.center().x()) {
        bubble.moveRight(std::min(bubble.right(), winner.left() - 12));
    } else {
        bubble.moveLeft(std::max(bubble.left(), winner.right() + 12));
    }
    bubble.moveLeft(std::clamp(bubble.left(), stage.left() + 8, stage.right() - bubble.width() - 8));
    QLineF toTheBubble(speaker.center(), bubble.center());
    toTheBubble.setLength(speaker.width() * 0.42);
    drawBubble(painter, bubble, toTheBubble.p2(), m_remark->words());
}

/// Beside the winner or, on a tall stage, over them.
void Podium::drawHeadline(QPainter& painter, const QRectF& stage) const {
    const QRectF highest = blockOf(ranking().front(), stage);
    const Languages languages = languagesAt(m_players);
    const qreal height = languages.size() > 1 ? 112 : 92;
    const qreal sky = highest.top() - 240 - stage.top() - 50;
    const MatLayout at{stage, readingDirection()};
    const qreal winnersEnd = readingDirection() == Qt::RightToLeft ? stage.right() - highest.center().x()
                                                                   : highest.center().x() - stage.left();
    QRectF ribbon = sky > height ? middleOf(at(20, 50, at.width() - 40, sky), {620, height + 20})
                                 : middleOf(at(winnersEnd + 104, 58, at.width() - winnersEnd - 116, height),
                                            {480, height});
    if (!m_view->sides.empty() && sky <= height) {
        ribbon = middleOf(at(20, 20, at.width() - 40, height - 16), {620, height - 16});
    }
    drawRibbon(painter, ribbon);
    drawInEach(painter, ribbon.adjusted(30, 6, -30, -6), languages, headline(), {44, colour::ink},
               colour::lapis);
}

} // namespace gavestan
