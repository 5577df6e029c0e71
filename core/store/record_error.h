#pragma once

#include "core/game/played_game.h"

#include <QString>

#include <cstdint>
#include <exception>
#include <utility>

namespace gavestan {

/// Why a record could not be read or written. `ui/presenter/record_wording.h` puts it into words.
struct RecordProblem {
    enum class Cause : std::uint8_t {
        NoSuchFile,
        Unreadable, ///< `value` is the system's message
        Unwritable, ///< `value` is the system's message
        TooLarge,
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
        WrongDeck,
        RefusedMove, ///< `number` counts from 1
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

class RecordError : public std::exception {
public:
    explicit RecordError(RecordProblem problem) : m_problem(std::move(problem)) {}

    const RecordProblem& problem() const { return m_problem; }
    const char* what() const noexcept override { return "bad record"; }

private:
    RecordProblem m_problem;
};

} // namespace gavestan
