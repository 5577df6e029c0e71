#pragma once

#include "core/bots/bot.h"
#include "core/game/names.h"
#include "core/game/weather_choice.h"
#include "core/records/qt_text.h"

#include <QCommandLineParser>
#include <QDate>
#include <QString>

#include <cstdint>
#include <functional>
#include <stdexcept>

// What the two programs' command lines share. Scripts read these messages, so they stay in English.
namespace gavestan {

enum class ExitStatus : std::uint8_t { Done = 0, Failed = 1, BadUsage = 2 };

/// On one line, and with nothing that a terminal would take as an order. For text that comes from outside.
QString printable(QString text);

class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(printable(message).toStdString()) {}
};

/// Gives the application its name, and our version.
void nameApplication(const QString& name);

/// Throws `std::system_error` if it cannot be written.
void printLine(const QString& line);
void printError(const QString& line);

/// Runs `body`, and turns what it throws into a message and an exit status.
ExitStatus reportingErrors(const std::function<ExitStatus()>& body);

/// The files that match `*` and `?` in the last part of a path, in order. With none, it is the path itself.
QStringList filesMatching(const QString& path);

/// A command line, with `--help` and `--version`. Each reader throws a `UsageError` that names the flag.
class Arguments {
public:
    Arguments(const QString& description, const QList<QCommandLineOption>& options);

    void addPositional(const QString& name, const QString& description, const QString& syntax);
    /// False if it has answered `--help` or `--version`, and there is no more to do.
    bool parse(const QStringList& arguments);

    /// With wildcards expanded, on Windows, whose shells leave that to each program.
    QStringList positional() const;
    bool has(const QString& flag) const { return m_parser.isSet(flag); }
    QString text(const QString& flag) const;
    std::uint64_t number(const QString& flag, std::uint64_t lowest, std::uint64_t highest) const;

    template <class Enum>
    Enum choice(const QString& flag, std::span<const std::string_view> names) const {
        if (const auto value = named<Enum>(names, text(flag))) {
            return *value;
        }
        refuse(flag, text(flag), toQStringList(names));
    }

    QDate date(const QString& flag) const;
    const GameKind& game() const;
    Preset preset() const;
    /// The items of `--seats`: as many as the game takes, each one of `allowed` or a character's level.
    QStringList seats(const GameKind& game, const QStringList& allowed) const;
    /// Reads `LEVEL` or `CHARACTER:LEVEL`, where the level is one of `strengths`.
    static Mind mind(const QString& flag, const QString& value, std::span<const std::string_view> strengths);
    /// Empty without `--head-start`.
    std::optional<HeadStart> headStart(int seatCount) const;
    WeatherChoice weather() const;
    /// Empty without `--sides`.
    Sides sides(const GameKind& game, int seatCount) const;

private:
    static std::uint64_t numberIn(const QString& flag, const QString& value, std::uint64_t lowest,
                                  std::uint64_t highest);
    [[noreturn]] static void refuse(const QString& flag, const QString& value, const QStringList& allowed);

    QCommandLineParser m_parser;
};

QCommandLineOption gameOption(const QString& description);
QCommandLineOption rulesOption();
QCommandLineOption headStartOption();
QCommandLineOption weatherOption();
QCommandLineOption sidesOption();
/// A sentence for the help of a flag that takes a level.
QString charactersHelp();

} // namespace gavestan
