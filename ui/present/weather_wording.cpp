#include "ui/present/weather_wording.h"

#include "core/game/names.h"
#include "core/records/qt_text.h"
#include "ui/words/phrase.h"

namespace gavestan {

QString weatherName(Weather weather) {
    switch (weather) {
    case Weather::Sun: return Tr::tr("Sun", "a day's weather");
    case Weather::Rain: return Tr::tr("Rain");
    case Weather::Heat: return Tr::tr("Heat");
    case Weather::Wind: return Tr::tr("Wind");
    case Weather::Snow: return Tr::tr("Snow");
    case Weather::Thunder: return Tr::tr("Thunder");
    case Weather::Rainbow: break;
    }
    return Tr::tr("Rainbow");
}

QString artOf(Weather weather) {
    return "weather-" + toQString(nameOf(weatherNames, weather));
}

QString weekInWords(const Week& week) {
    QStringList names;
    std::ranges::transform(week, std::back_inserter(names), weatherName);
    //: Between the days of a week.
    return Tr::tr("The week: %1.").arg(names.join(Tr::tr(", ")));
}

QString weatherInWords(const WeatherChoice& weather) {
    if (!weather.isOn()) {
        return Tr::tr("No weather");
    }
    return weather.isShuffled ? Tr::tr("A shuffled week") : Tr::tr("Your own week");
}

QString newDayInWords(Weather weather, const DayRule& rule) {
    //: A day's name, and a whole sentence that gives its rule.
    return Tr::tr("A new day: %1. %2").arg(weatherName(weather), rule.words);
}

CardLook turnsInto() {
    return emblem(readingDirection() == Qt::RightToLeft ? "sign-arrow-left" : "sign-arrow-right");
}

} // namespace gavestan
