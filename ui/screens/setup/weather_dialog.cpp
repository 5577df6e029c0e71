#include "ui/screens/setup/weather_dialog.h"

#include "ui/kit/shapes.h"
#include "ui/present/game_ui.h"
#include "ui/present/weather_wording.h"
#include "ui/table/day_plate.h"

namespace gavestan {

WeatherDialog::WeatherDialog(const SetUp& setUp, SetUpChange change, QWidget* parent)
    : Dialog(Tr::phrase("Weather"), 820, parent),
      m_setUp(setUp),
      m_change(std::move(change)),
      m_kind(setUp.weather().isShuffled ? Kind::Shuffled : Kind::None),
      m_own(setUp.weather().own) {
    m_kind = m_own.empty() ? m_kind : Kind::Own;
    const auto called = [](const WeatherChoice& weather) {
        return [weather] { return weatherInWords(weather); };
    };
    m_kinds = new ChoiceRow(
        Tr::phrase("The week"), [this] { return note(); },
        {{"no-weather", called({}), {"choice-cancel"}},
         {"shuffled-week", called(WeatherChoice::shuffled()), {"choice-shuffle"}},
         {"own-week", called({.own = {Weather::Sun}}), {"choice-rename"}}},
        this);
    connect(m_kinds, &ChoiceRow::chosen, this, [this](int kind) {
        m_kind = static_cast<Kind>(kind);
        apply();
    });
    addDays();
    m_rule = new CachedDrawing(
        [this](QPainter& painter, const QRectF& bounds) {
            drawDayInFull(painter, grown(bounds, -3), m_explained, explainedRule());
        },
        this);
    m_rule->setAccessibleText({QAccessible::StaticText, [this] { return weatherName(m_explained); },
                               [this] { return explainedRule().words; }});
    setBody([this](qreal width) {
        // As high as the longest rule, so that nothing moves under a finger.
        qreal rule = 0;
        for (const Weather weather : allWeathers) {
            rule = std::max(
                rule, heightOfDayInFull(width - 6,
                                        uiOf(m_setUp.game()).rulebook.dayRule(weather, m_setUp.options())) +
                          6);
        }
        return lay::column({lay::panel(m_kinds, ChoiceRow::designHeight),
                            m_kind == Kind::Own ? lay::grid(lay::strips(m_week, 72), longestWeek) : nullptr,
                            lay::grid(lay::strips(m_weathers, 72), longestWeek), lay::strip(m_rule, rule)},
                           6);
    });
    addButtonRow({done()});
    showChoice();
}

void WeatherDialog::addDays() {
    for (int day = 0; day < longestWeek; ++day) {
        const auto name = [this, day] {
            return Tr::tr("Day %1: %2")
                .arg(digits(day + 1), day < m_own.size() ? weatherName(m_own[day]) : Tr::tr("Empty"));
        };
        Button* button = m_week.emplaceBack(addButton(
            {"own-day-" + QString::number(day), name, {}, [this, day] { removeDay(day); }, Then::StayOpen},
            Button::Look::Radio));
        button->setDescription(Tr::phrase("Takes this day out of the week"));
        button->showArtOnly();
    }
    for (const Weather weather : allWeathers) {
        const auto tap = [this, weather] {
            m_explained = weather;
            if (m_kind == Kind::Own && m_own.size() < longestWeek) {
                m_own.push_back(weather);
            }
            apply();
        };
        Button* button = m_weathers.emplaceBack(addButton(
            {artOf(weather), [weather] { return weatherName(weather); }, artOf(weather), tap, Then::StayOpen},
            Button::Look::Second));
        button->showArtOnly();
        button->countDoubleClicks();
    }
}

QString WeatherDialog::note() const {
    switch (m_kind) {
    case Kind::None: return Tr::tr("Every day is the same.");
    case Kind::Shuffled: return Tr::tr("All seven days, in a new order for each game.");
    case Kind::Own: break;
    }
    return Tr::tr("Tap a blue day to add it, and one of yours to take it out.");
}

DayRule WeatherDialog::explainedRule() const {
    return uiOf(m_setUp.game()).rulebook.dayRule(m_explained, m_setUp.options());
}

void WeatherDialog::removeDay(int day) {
    const Week before = std::exchange(m_own, {});
    for (int kept = 0; kept < before.size(); ++kept) {
        if (kept != day) {
            m_own.push_back(before[kept]);
        }
    }
    apply();
}

void WeatherDialog::apply() {
    m_change([this](SetUp& setUp) {
        setUp.setWeather({m_kind == Kind::Shuffled, m_kind == Kind::Own ? m_own : Week()});
    });
    showChoice();
}

void WeatherDialog::showChoice() {
    m_kinds->showChosen(static_cast<int>(m_kind));
    for (int day = 0; Button * button : std::as_const(m_week)) {
        button->setArt(day < m_own.size() ? artOf(m_own[day]) : QString());
        button->setUsable(day++ < m_own.size());
        button->setVisible(m_kind == Kind::Own);
    }
    m_rule->redraw();
    arrange();
}

} // namespace gavestan
