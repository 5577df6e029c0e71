#pragma once

#include "core/game/weather_choice.h"
#include "ui/present/rulebook.h"

namespace gavestan {

// What is said and shown of the weather in any game.

QString weatherName(Weather weather);
QString artOf(Weather weather);
/// The days' names, in a whole sentence.
QString weekInWords(const Week& week);
/// In a few words.
QString weatherInWords(const WeatherChoice& weather);
QString newDayInWords(Weather weather, const DayRule& rule);
/// Points from a usual thing to what the day makes of it.
CardLook turnsInto();

} // namespace gavestan
