#include "ui/screens/puzzle/calendar.h"

#include "core/records/posed_puzzle.h"
#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/present/game_wording.h"

#include <QEvent>

namespace gavestan {
namespace {

constexpr int weekLength = 7;
constexpr QSizeF dayCell(82, 80);
constexpr qreal calendarMargin = 18;

QString monthInWords(QDate day) {
    const QCalendar calendar = readersCalendar();
    //: A month's name and a year.
    return Tr::tr("%1 %2").arg(calendar.standaloneMonthName(currentLocale(), day.month(calendar)),
                               digits(day.year(calendar)));
}

} // namespace

DayButton::DayButton(Canvas* canvas) : Pressable(canvas) {
    setDescription([this] { return m_state.isSolved ? Tr::tr("Solved!") : QString(); });
}

void DayButton::setState(const State& state) {
    m_state = state;
    setObjectName("day-" + state.day.toString(Qt::ISODate));
    setLabel([day = state.day] { return dateInWords(day); });
    update();
}

void DayButton::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const MatLayout at{grown(painter.bounds(), -4), layoutDirection()};
    const int number = m_state.day.day(readersCalendar());
    if (!isEnabled()) {
        fillRounded(painter, at.mat, 12, Qt::transparent, dashedPen(colour::unavailable));
        drawNumber(painter, at.mat.center(), number, 22, colour::quietInk);
        return;
    }
    const QColor fill = m_state.isSolved ? colour::lapis : colour::litMat;
    fillRounded(painter, at.mat, 12, underMouse() ? colour::mix(fill, Qt::white, 0.2) : fill,
                m_state.isToday ? QPen(colour::pomegranate, 6) : QPen(colour::quietInk, 1.5));
    if (m_state.isSolved) {
        drawArt(painter, squareAround(at.mat.center() + QPointF(0, -12), 38), "flame");
        drawNumber(painter, at.mat.center() + QPointF(0, 19), number, 19, colour::ivory);
    } else {
        drawNumber(painter, at.mat.center(), number, 26, colour::ink);
    }
    if (showsFocus()) {
        drawFocusRing(painter, at.mat, 12);
    }
}

PuzzleCalendar::PuzzleCalendar(Canvas* screen)
    : Canvas(screen),
      m_month(new Label([this] { return monthInWords(m_shown); }, {28, colour::ink}, this)),
      m_earlier(addTurner("earlier", Tr::phrase("The month before"), -1)),
      m_later(addTurner("later", Tr::phrase("The month after"), 1)) {
    setFrame({{}, shape});
    place(m_month, {100, 10, shape.width() - 200, 56});
    place(m_earlier, {18, 12, 72, 54}, Side::Mirrored);
    place(m_later, {shape.width() - 90, 12, 72, 54}, Side::Mirrored);
    for (int column = 0; column < weekLength; ++column) {
        const auto weekday = [column] {
            return currentLocale().standaloneDayName((Qt::Saturday - 1 + column) % weekLength + 1,
                                                     QLocale::ShortFormat);
        };
        place(new Label(weekday, {17, colour::quietInk}, this),
              {calendarMargin + column * dayCell.width(), 70, dayCell.width(), 32}, Side::Mirrored);
    }
    constexpr int longestMonth = 31;
    while (m_days.size() < longestMonth) {
        const DayButton* day = m_days.emplace_back(new DayButton(this));
        connect(day, &DayButton::clicked, this, [this, day] { emit chosen(day->day()); });
    }
}

void PuzzleCalendar::setDays(std::set<QDate> solved, QDate today) {
    m_solved = std::move(solved);
    m_shown = std::exchange(m_today, today) == today ? m_shown : today;
    showMonth();
}

void PuzzleCalendar::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    fillRounded(painter, grown(painter.bounds(), -2), 18, colour::ivory, QPen(colour::ink, 3));
}

void PuzzleCalendar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange && m_shown.isValid()) {
        showMonth();
    }
    Canvas::changeEvent(event);
}

Button* PuzzleCalendar::addTurner(const QString& name, const Phrase& label, int months) {
    auto* button = new Button(Button::Look::Second, label, {}, this);
    button->setObjectName(name);
    button->showArtOnly();
    button->countDoubleClicks();
    connect(button, &Button::clicked, this, [this, months] {
        m_shown = m_shown.addMonths(months, readersCalendar());
        showMonth();
    });
    return button;
}

void PuzzleCalendar::showMonth() {
    const QCalendar calendar = readersCalendar();
    m_shown = std::min(m_shown, m_today);
    const QDate first = m_shown.addDays(1 - m_shown.day(calendar));
    const int length = first.daysInMonth(calendar);
    for (int number = 0; DayButton * button : m_days) {
        const QDate day = first.addDays(number);
        const std::div_t cell = std::div(daysSinceSaturday(first) + number, weekLength);
        button->setState({day, m_solved.contains(day), day == m_today});
        button->setUsable(number < length && day <= m_today);
        button->setVisible(number++ < length);
        place(button,
              {QPointF(calendarMargin + cell.rem * dayCell.width(), 104 + cell.quot * dayCell.height()),
               dayCell},
              Side::Mirrored);
    }
    const bool isMirrored = readingDirection() == Qt::RightToLeft;
    m_earlier->setArt(isMirrored ? "icon-next" : "icon-previous");
    m_later->setArt(isMirrored ? "icon-previous" : "icon-next");
    m_later->setUsable(first.addDays(length) <= m_today);
    m_month->redraw();
}

} // namespace gavestan
