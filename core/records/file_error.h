#pragma once

#include "core/game/played_game.h"

#include <QList>
#include <QString>

#include <cstdint>
#include <exception>
#include <utility>

namespace gavestan {

/// Why a file could not be read or written. `ui/present/file_wording.h` puts it into words.
struct FileProblem {
    enum class Cause : std::uint8_t {
        NoSuchFile,
        Unreadable, ///< `value` is the system's message
        Unwritable, ///< `value` is the system's message
        InUse,      ///< by another copy of the program
        TooLarge,
        WouldBeTooLarge,
        BadEncoding,
        BrokenJson, ///< `number` is the line
        NotAnObject,
        OtherFormat,
        NewerVersion,
        UnknownGame,
        UnknownOption,
        MissingKey,
        NotText,
        NotWholeNumber,
        NotList,
        NotObject,
        NotAllowed,     ///< `allowed` lists the values
        OutOfRange,     ///< `allowed` is the range
        WrongSeatCount, ///< `allowed` is the range
        WrongDayCount,  ///< `allowed` is the range
        NotOneForEachSeat,
        NoSuchSides, ///< `allowed` lists the sizes
        SidesMustAlternate,
        SidesWithClovers,
        WrongDeck,
        RefusedMove, ///< `number` counts from 1
        NotASetting, ///< `number` is the line
    };

    Cause cause = Cause::Unreadable;
    /// The path to the value at fault, such as `seats[1].name`.
    QString key{};
    QString value{};
    QString allowed{};
    qsizetype number = 0;
    const GameKind* kind = nullptr;
    Refusal refusal{};
};

/// A file of the data folder that the player should be told of.
struct FileTrouble {
    QString path;
    FileProblem problem;
    /// Its new path, if it was damaged and has been renamed.
    QString setAsideAs{};
};

class FileError : public std::exception {
public:
    explicit FileError(FileProblem problem) : m_problem(std::move(problem)) {}

    const FileProblem& problem() const { return m_problem; }
    const char* what() const noexcept override { return "bad file"; }

private:
    FileProblem m_problem;
};

inline QList<FileTrouble> troublesWith(const QString& path, const QList<FileProblem>& problems) {
    QList<FileTrouble> troubles;
    for (const FileProblem& problem : problems) {
        troubles.append({path, problem});
    }
    return troubles;
}

} // namespace gavestan
