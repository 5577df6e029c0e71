#pragma once

#include "core/game/weather_choice.h"
#include "core/records/record.h"
#include "core/session/player.h"

#include <QCalendar>
#include <QString>

// What is said about a game as a whole, whichever game it is.
namespace gavestan {

/// Dates in Persian follow the Jalali calendar.
QCalendar readersCalendar();
QString dateInWords(QDate day);
inline QString dateInWords(const QDateTime& moment) {
    return dateInWords(moment.date());
}
QString timeInWords(const QDateTime& moment);

QString valueInWords(const GameKind& kind, const OptionValue& value);
/// A preset's name, or each option and its value.
QString rulesInWords(const GameKind& kind, const Options& options, int seatCount);
/// All that goes with a deal number: the game, its rules, the number of seats and the weather.
QString tableInWords(const GameKind& kind, const Options& options, int seatCount,
                     const WeatherChoice& weather);

QString matchLengthInWords(int winsNeeded);
QString matchInWords(const Match& match);
/// Who won a finished game or, if that has decided it, the match. `match` is as it stands after the game.
QString headlineOf(const AnyView& view, const std::optional<Match>& match, const Players& players);
QString playAgainInWords(bool matchGoesOn);
/// The game's name, or where the match stands if there is one.
QString titleOf(const GameKind& kind, const std::optional<Match>& match);
QString replayTitleOf(const Record& record);
/// The game and the date, without an ending.
QString todaysFileName(const GameKind& kind);

/// For a finished game only: the number gives every card away.
QString dealInWords(const Record& record);
/// The table that goes with its deal number, and whether there was help.
QString termsInWords(const Record& record);
/// In Latin, Persian or Arabic digits, however they are grouped.
std::optional<DealNumber> readDealNumber(const QString& typed);

} // namespace gavestan
