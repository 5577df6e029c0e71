#include "ui/screens/puzzle/puzzle_screen.h"

#include "ui/kit/art.h"
#include "ui/kit/day_watch.h"
#include "ui/kit/shapes.h"
#include "ui/parts/option_tile.h"
#include "ui/present/game_ui.h"
#include "ui/present/game_wording.h"
#include "ui/table/illustrations.h"

namespace gavestan {

QString gradeInWords(Grade grade) {
    switch (grade) {
    case Grade::Easy: return Tr::tr("An easy puzzle");
    case Grade::Medium: return Tr::tr("A medium puzzle");
    case Grade::Hard: return Tr::tr("A hard puzzle");
    case Grade::Hardest: break;
    }
    return Tr::tr("A very hard puzzle");
}

PuzzleScreen::PuzzleScreen(const Shell& shell, const ProgressKeeper& progress)
    : SoloScreen(shell, progress, "flame"),
      m_card(new CachedDrawing(
          [this](QPainter& painter, const QRectF& bounds) { drawToday(painter, bounds); }, this)),
      m_play(new Button(Button::Look::Main, Tr::phrase("Play"), "choice-continue", this)),
      m_more(new Button(Button::Look::Second, Tr::phrase("One more"), "choice-shuffle", this)) {
    setCarpet(Carpet::Indigo);
    m_card->setObjectName("today");
    m_card->setAccessibleText({QAccessible::StaticText,
                               [this] {
                                   return Tr::tr("%1: %2").arg(uiOf(*puzzleOn(m_today).kind).wording.title(),
                                                               gradeInWords(gradeOn(m_today)));
                               },
                               [this] {
                                   return m_isSolved ? Tr::tr("Solved!")
                                                     : uiOf(*puzzleOn(m_today).kind).coaching.puzzleTask();
                               }});
    m_play->setObjectName("play-today");
    m_more->setObjectName("one-more");
    connect(m_play, &Button::clicked, this, [this] { emit dayChosen(m_today); });
    connect(m_more, &Button::clicked, this, [this] { emit oneMoreWanted(m_today); });
    connect(new DayWatch(this), &DayWatch::dayChanged, this, &PuzzleScreen::showProgress);
    connect(m_calendar, &PuzzleCalendar::chosen, this, &PuzzleScreen::dayChosen);
}

Phrase PuzzleScreen::title() const {
    return Tr::phrase("Today's puzzle");
}

void PuzzleScreen::showProgress() {
    const PersonProgress known = personProgress().value_or(PersonProgress());
    m_today = today();
    m_isSolved = known.puzzleDays.contains(m_today);
    m_calendar->setDays(known.puzzleDays, m_today);
    const int streak = known.streak(m_today);
    travellerButton().setCount(
        [streak, isRead = personProgress().has_value()] {
            return isRead ? Tr::tr("%Ln day(s)", nullptr, streak) : QStringLiteral("…");
        },
        [streak] { return streakInWords(streak); });
    m_play->setLook(m_isSolved ? Button::Look::Second : Button::Look::Main);
    m_more->setLook(m_isSolved ? Button::Look::Main : Button::Look::Second);
    setFirstFocus(m_isSolved ? m_more : m_play);
    m_card->redraw();
}

void PuzzleScreen::arrange() {
    QRectF area = playArea(frame());
    QRectF column;
    if (isPortrait(frame())) {
        area = middleOf(area, {640, 1220});
        place(m_calendar, middleOf(takeBottom(area, PuzzleCalendar::shape.height()), PuzzleCalendar::shape));
        column = middleOf(area, {PuzzleCalendar::shape.width(), area.height()});
    } else {
        constexpr QSizeF calendar = PuzzleCalendar::shape;
        const MatLayout at{middleOf(area, {1140, PuzzleCalendar::shape.height()})};
        place(m_calendar,
              middleOf(at(at.width() - calendar.width(), 0, calendar.width(), at.height()), calendar),
              Side::Mirrored);
        column = at(0, 0, at.width() - calendar.width() - 20, at.height());
    }
    place(&travellerButton(), takeTop(column, 72, 8), Side::Mirrored);
    place(m_more, takeBottom(column, 70, 2), Side::Mirrored);
    place(m_play, takeBottom(column, 90, 8), Side::Mirrored);
    place(m_card, column, Side::Mirrored);
}

void PuzzleScreen::drawToday(QPainter& painter, const QRectF& bounds) const {
    const PuzzleKey key = puzzleOn(m_today);
    const GameUi& game = uiOf(*key.kind);
    QRectF room = grown(bounds, -3);
    drawMat(painter, room, matOn(carpet()), 0);
    room.adjust(16, 8, -16, -8);
    drawText(painter, takeTop(room, 32, 0), dateInWords(m_today), {21, colour::quiet});
    drawText(painter, takeBottom(room, 68, 2), game.coaching.puzzleTask(), {22});
    const MatLayout grade{middleOf(takeBottom(room, 30, 0), {320, 30}), readingDirection()};
    drawLevelPips(painter, grade(0, 6, 92, 18), static_cast<Level>(key.grade));
    drawText(painter, grade(104, 0, 216, 30), gradeInWords(key.grade), {20, colour::quiet, Align::Start});
    drawText(painter, takeBottom(room, 46, 0), game.wording.title(), {32, colour::saffron});
    drawFan(painter, room, game.presenter.cover());
    if (m_isSolved) {
        drawTick(painter,
                 squareAround(room.center() + QPointF(room.height() * 0.8, room.height() * 0.2), 64));
    }
}

} // namespace gavestan
