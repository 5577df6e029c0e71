#include "app/arguments.h"

#include "core/game/registry.h"
#include "core/records/record_reader.h"
#include "core/store/person_names.h"

#include <QCoreApplication>
#include <QDir>
#include <QOperatingSystemVersion>
#include <QTextStream>

#include <cstdio>
#include <system_error>

namespace gavestan {
namespace {

QString withLatinDigits(QString text) {
    for (QChar& character : text) {
        if (character.isDigit()) { // Persian and Arabic digits too
            character = QChar(u'0' + character.digitValue());
        }
    }
    return text;
}

} // namespace

void nameApplication(const QString& name) {
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(GAVESTAN_VERSION);
}

QString printable(QString text) {
    std::ranges::replace_if(text, isControl, QChar(u' '));
    return text;
}

void printLine(const QString& line) {
    const QByteArray bytes = line.toUtf8() + '\n';
    if (std::fwrite(bytes.data(), bytes.size(), 1, stdout) != 1 || std::fflush(stdout) != 0) {
        throw std::system_error(errno, std::generic_category(), "The output cannot be written");
    }
}

void printError(const QString& line) {
    QTextStream(stderr) << line << '\n';
}

ExitStatus reportingErrors(const std::function<ExitStatus()>& body) {
    const QString program = QCoreApplication::applicationName();
    try {
        return body();
    } catch (const UsageError& error) {
        printError(QStringLiteral("%1: %2\nTry '%1 --help'.").arg(program, QString::fromUtf8(error.what())));
        return ExitStatus::BadUsage;
    } catch (const std::bad_alloc&) {
        printError(program + ": There is not enough memory.");
    } catch (const std::exception& error) {
        printError(program + ": " + QString::fromLocal8Bit(error.what()));
    }
    return ExitStatus::Failed;
}

QStringList filesMatching(const QString& path) {
    const QFileInfo wanted(path);
    QString pattern = wanted.fileName();
    if (!pattern.contains(u'*') && !pattern.contains(u'?')) {
        return {path};
    }
    const QString folder = path.chopped(pattern.size());
    pattern.replace(u'[', "[[]"); // an ordinary letter on Windows
    QStringList files = wanted.dir().entryList({pattern}, QDir::Files, QDir::Name | QDir::IgnoreCase);
    for (QString& file : files) {
        file.prepend(folder);
    }
    return files.isEmpty() ? QStringList{path} : files;
}

Arguments::Arguments(const QString& description, const QList<QCommandLineOption>& options) {
    m_parser.setApplicationDescription(description);
    m_parser.addOptions(options);
    m_parser.addOptions({{{"h", "help"}, "Show this help."}, {{"v", "version"}, "Show the version."}});
}

void Arguments::addPositional(const QString& name, const QString& description, const QString& syntax) {
    m_parser.addPositionalArgument(name, description, syntax);
}

bool Arguments::parse(const QStringList& arguments) {
    if (!m_parser.parse(arguments)) {
        throw UsageError(m_parser.errorText());
    }
    if (has("help")) {
        printLine(m_parser.helpText().trimmed());
    } else if (has("version")) {
        printLine(QCoreApplication::applicationName() + " " GAVESTAN_VERSION);
    }
    return !has("help") && !has("version");
}

QStringList Arguments::positional() const {
    constexpr bool expands = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    QStringList words;
    for (const QString& word : m_parser.positionalArguments()) {
        words += expands ? filesMatching(word) : QStringList{word};
    }
    return words;
}

QString Arguments::text(const QString& flag) const {
    if (m_parser.value(flag).isEmpty()) {
        throw UsageError(QStringLiteral("--%1 needs a value.").arg(flag));
    }
    return m_parser.value(flag);
}

std::uint64_t Arguments::number(const QString& flag, std::uint64_t lowest, std::uint64_t highest) const {
    return numberIn(flag, text(flag), lowest, highest);
}

std::uint64_t Arguments::numberIn(const QString& flag, const QString& value, std::uint64_t lowest,
                                  std::uint64_t highest) {
    bool isNumber = false;
    const std::uint64_t number = withLatinDigits(value).toULongLong(&isNumber);
    if (!isNumber || number < lowest || number > highest) {
        throw UsageError(QStringLiteral("--%1 must be a whole number from %2 to %3, not '%4'.")
                             .arg(flag, QString::number(lowest), QString::number(highest), value));
    }
    return number;
}

QDate Arguments::date(const QString& flag) const {
    constexpr int earliestYear = 1900; // an earlier one is surely Jalali
    const QDate date = QDate::fromString(withLatinDigits(text(flag)), u"yyyy-MM-dd");
    if (date.year() < earliestYear) {
        throw UsageError(QStringLiteral("--%1 must be a Gregorian date such as 2027-03-21, not '%2'.")
                             .arg(flag, text(flag)));
    }
    return date;
}

const GameKind& Arguments::game() const {
    const GameKind* kind = findGame(text("game").toStdString());
    if (kind == nullptr) {
        refuse("game", text("game"), gameIds());
    }
    return *kind;
}

Preset Arguments::preset() const {
    return has("rules") ? choice<Preset>("rules", presetNames) : Preset::Family;
}

QStringList Arguments::seats(const GameKind& game, const QStringList& allowed) const {
    QStringList seats = text("seats").split(u',');
    for (QString& seat : seats) {
        seat = seat.trimmed();
        if (!allowed.contains(seat) && !seat.contains(u':')) {
            refuse("seats", seat, allowed);
        }
    }
    const GameFacts& facts = game.facts();
    if (!facts.seats(static_cast<int>(seats.size()))) {
        throw UsageError(QStringLiteral("--seats lists %1, but %2 takes %3 to %4 seats.")
                             .arg(seats.size())
                             .arg(toQString(facts.id))
                             .arg(facts.fewestSeats)
                             .arg(facts.mostSeats));
    }
    return seats;
}

Mind Arguments::mind(const QString& flag, const QString& value, std::span<const std::string_view> strengths) {
    const qsizetype colon = value.indexOf(u':');
    const QString animal = value.left(colon);
    const std::optional<Character> character =
        colon < 0 ? std::nullopt : named<Character>(characterNames, animal);
    if (colon >= 0 && !character) {
        refuse(flag, animal, toQStringList(characterNames));
    }
    const QString strength = value.mid(colon + 1);
    if (!toQStringList(strengths).contains(strength)) {
        refuse(flag, strength, toQStringList(strengths));
    }
    return {*strengthNamed(strength.toStdString()), character};
}

std::optional<HeadStart> Arguments::headStart(int seatCount) const {
    if (!has("head-start")) {
        return std::nullopt;
    }
    const QStringList clovers = text("head-start").split(u',');
    if (clovers.size() != seatCount) {
        throw UsageError(QStringLiteral("--head-start lists %1, but --seats lists %2.")
                             .arg(clovers.size())
                             .arg(seatCount));
    }
    HeadStart headStart;
    for (const Seat seat : allSeats(seatCount)) {
        headStart[seat] =
            cloversOf(static_cast<int>(numberIn("head-start", clovers.at(numberOf(seat)), 0, mostClovers)));
    }
    return headStart;
}

WeatherChoice Arguments::weather() const {
    if (!has("weather") || text("weather") == u"week") {
        return {.isShuffled = has("weather")};
    }
    const QStringList days = text("weather").split(u',');
    if (days.size() > longestWeek) {
        throw UsageError(QStringLiteral("--weather lists %1 days, but a week has 1 to %2.")
                             .arg(days.size())
                             .arg(longestWeek));
    }
    WeatherChoice choice;
    for (const QString& day : days) {
        const auto weather = named<Weather>(weatherNames, day.trimmed());
        if (!weather) {
            refuse("weather", day.trimmed(),
                   QStringList{"week, or a list of sun"} + toQStringList(weatherNames).sliced(1));
        }
        choice.own.push_back(*weather);
    }
    return choice;
}

Sides Arguments::sides(const GameKind& game, int seatCount) const {
    if (!has("sides")) {
        return {};
    }
    const QStringList numbers = text("sides").split(u',');
    if (numbers.size() != seatCount) {
        throw UsageError(
            QStringLiteral("--sides lists %1, but --seats lists %2.").arg(numbers.size()).arg(seatCount));
    }
    Sides sides;
    for (const QString& number : numbers) {
        sides.push_back(static_cast<Side>(numberIn("sides", number, 0, 1)));
    }
    const SideTables& tables = game.facts().sideTables;
    if (!tables.allow(sides)) {
        throw UsageError(QStringLiteral("--sides is not a table of %1, which takes %2%3.")
                             .arg(idOf(game), sizesInFigures(tables),
                                  tables.mustAlternate ? " with partners opposite" : ""));
    }
    if (headStart(seatCount).value_or(HeadStart()) != HeadStart()) {
        throw UsageError("--sides does not go with a head start.");
    }
    return sides;
}

void Arguments::refuse(const QString& flag, const QString& value, const QStringList& allowed) {
    throw UsageError(
        QStringLiteral("--%1 does not know '%2'. It takes: %3.").arg(flag, value, allowed.join(", ")));
}

QCommandLineOption gameOption(const QString& description) {
    return {"game", description + ": " + gameIds().join(" or ") + ".", "GAME"};
}

QCommandLineOption rulesOption() {
    return {"rules", "family (the default) or booklet.", "RULES"};
}

QCommandLineOption headStartOption() {
    return {"head-start", "For each of --seats, its clovers: 0 to 3.", "N,N,..."};
}

QCommandLineOption weatherOption() {
    return {"weather",
            "week, for a shuffled one, or one to seven of " + toQStringList(weatherNames).join(", ") + ".",
            "DAY,DAY,..."};
}

QCommandLineOption sidesOption() {
    return {"sides", "For each of --seats, its side: 0 or 1.", "N,N,..."};
}

QString charactersHelp() {
    return " A level may follow a character, as in kakoli:hard. They are " +
           toQStringList(characterNames).join(", ") + ".";
}

} // namespace gavestan
