#pragma once

#include <QJsonObject>

#include <cstdint>
#include <optional>

namespace gavestan {

/// What a button of the page does. The page sends it back as it was given.
struct Tap {
    enum class Kind : std::uint8_t { Choose, Continue, PlayAgain, Hint, Undo, Agree, Refuse, React };

    Kind kind{};
    /// When the button was offered. A tap from an earlier moment is refused, so a double tap plays once.
    qint64 moment = 0;
    /// Which choice, or which reaction.
    int number = 0;
    /// The place in the hand of the card that is chosen.
    std::optional<int> card{};
};

QJsonObject toJson(const Tap& tap);
/// Empty if it is no tap. Its numbers may still be out of range.
std::optional<Tap> tapFrom(const QJsonObject& json);

} // namespace gavestan
