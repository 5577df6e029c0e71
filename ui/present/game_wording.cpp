#include "ui/present/game_wording.h"

#include "core/store/set_up.h"
#include "ui/present/game_ui.h"
#include "ui/present/weather_wording.h"
#include "ui/words/side_wording.h"

#include <QCalendar>

namespace gavestan {

QCalendar readersCalendar() {
    return QCalendar(currentLanguage() == Language::Persian ? QCalendar::System::Jalali
                                                            : QCalendar::System::Gregorian);
}

QString dateInWords(QDate day) {
    if (!day.isValid()) {
        return Tr::tr("No date");
    }
    const QCalendar calendar = readersCalendar();
    const QCalendar::YearMonthDay date = calendar.partsFromDate(day);
    //: A day, a month's name and a year.
    return Tr::tr("%1 %2 %3")
        .arg(digits(date.day), calendar.standaloneMonthName(currentLocale(), date.month), digits(date.year));
}

QString timeInWords(const QDateTime& moment) {
    return currentLocale().toString(moment.time(), u"H:mm");
}

QString valueInWords(const GameKind& kind, const OptionValue& value) {
    if (const bool* isOn = std::get_if<bool>(&value)) {
        return *isOn ? Tr::tr("On") : Tr::tr("Off");
    }
    const int* number = std::get_if<int>(&value);
    return number != nullptr ? digits(*number)
                             : uiOf(kind).wording.optionValue(std::get<std::string_view>(value));
}

QString rulesInWords(const GameKind& kind, const Options& options, int seatCount) {
    const RulesChoice choice = choiceOf(kind, options, seatCount);
    if (const Preset* preset = std::get_if<Preset>(&choice)) {
        return *preset == Preset::Family ? Tr::tr("Family rules") : Tr::tr("Booklet rules");
    }
    QStringList rules;
    for (std::size_t option = 0; option < options.size(); ++option) {
        rules.append(Tr::tr("%1: %2").arg(uiOf(kind).wording.option(option).title,
                                          valueInWords(kind, options[option])));
    }
    return rules.join(Tr::tr("; "));
}

namespace {

QString withTerm(const QString& terms, const QString& term) {
    //: Joins a table's terms. Each begins with a capital, so a semicolon would not do, and a dot is a Persian
    //: zero.
    return Tr::tr("%1 – %2").arg(terms, term);
}

} // namespace

QString tableInWords(const GameKind& kind, const Options& options, int seatCount,
                     const WeatherChoice& weather) {
    const QString rules = rulesInWords(kind, options, seatCount);
    return Tr::tr("%1, %Ln chair(s)", nullptr, seatCount).arg(uiOf(kind).wording.title()) + u'\n' +
           (weather.isOn() ? withTerm(rules, weatherInWords(weather)) : rules);
}

QString matchLengthInWords(int winsNeeded) {
    return winsNeeded == 1 ? Tr::tr("One game") : Tr::tr("First to %1").arg(digits(winsNeeded));
}

QString matchInWords(const Match& match) {
    return Tr::tr("Game %1, first to %2").arg(digits(match.game), digits(match.winsNeeded));
}

QString headlineOf(const AnyView& view, const std::optional<Match>& match, const Players& players) {
    const Seats champions = match.value_or(Match()).winners();
    if (!champions.empty() && !view.sides.empty()) {
        return sideWinsInWords(players, view.sides[champions.front()], Prize::Match);
    }
    return champions.empty() ? outcome(view, players)
                             : Tr::tr("%1 wins the match!").arg(playerNames(players, champions));
}

QString playAgainInWords(bool matchGoesOn) {
    return matchGoesOn ? Tr::tr("Next game") : Tr::tr("Play again");
}

QString titleOf(const GameKind& kind, const std::optional<Match>& match) {
    return match ? matchInWords(*match) : uiOf(kind).wording.title();
}

QString replayTitleOf(const Record& record) {
    const Transcript& game = record.transcript;
    return QStringList{uiOf(*game.kind).wording.title(),
                       rulesInWords(*game.kind, game.options, game.seatCount), dealInWords(record)}
        .join(Tr::tr("; "));
}

QString todaysFileName(const GameKind& kind) {
    return uiOf(kind).wording.title() + u' ' + dateInWords(QDate::currentDate());
}

QString dealInWords(const Record& record) {
    return record.followsItsDealNumber()
               ? Tr::tr("Deal %1").arg(digits(static_cast<qint64>(record.transcript.deal)))
               : Tr::tr("A prepared deal");
}

QString termsInWords(const Record& record) {
    const Transcript& game = record.transcript;
    const QString table =
        tableInWords(*game.kind, game.options, game.seatCount, WeatherChoice::behind(game.week, game.deal));
    return (game.sides.empty()
                ? table
                : withTerm(table, sizesInWords(game.sides.sizes().larger, game.sides.sizes().smaller))) +
           (record.helped.isEmpty() ? QString() : u'\n' + Tr::tr("Played with help"));
}

std::optional<DealNumber> readDealNumber(const QString& typed) {
    std::optional<qint64> number;
    for (const QChar letter : typed) {
        if (letter.isDigit()) {
            number = std::min(number.value_or(0) * 10 + letter.digitValue(), qint64{highestDeal} + 1);
        } else if (!letter.isSpace() && letter.category() != QChar::Other_Format &&
                   !QStringView(u",٬،").contains(letter)) {
            return std::nullopt;
        }
    }
    return number && *number <= highestDeal ? std::optional(static_cast<DealNumber>(*number)) : std::nullopt;
}

} // namespace gavestan
