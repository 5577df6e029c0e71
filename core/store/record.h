#pragma once

#include "core/bots/bot.h"
#include "core/game/played_game.h"

#include <QJsonObject>
#include <QList>
#include <QString>

#include <optional>

namespace gavestan {

inline constexpr int recordVersion = 1;
inline constexpr qint64 largestRecord = qint64{1024} * 1024;

struct RecordSeat {
    QString name;
    /// As written, so that a level from a later release survives a rewrite. Empty for a person.
    std::optional<QString> bot{};
    QJsonObject unknownKeys{};

    /// Empty for a person. An unknown level plays as the strongest.
    std::optional<Level> level() const;

    bool operator==(const RecordSeat&) const = default;
};

/// A game and who plays it: the contents of a `.gavestan` file. See docs/record.md.
struct Record {
    Transcript transcript;
    QList<RecordSeat> seats;
    std::optional<BotSeed> botSeed{};
    QJsonObject unknownKeys{};

    bool operator==(const Record&) const = default;
};

} // namespace gavestan
