#pragma once

#include "core/game/names.h"
#include "core/game/registry.h"

#include <QString>
#include <QStringList>

#include <span>
#include <string_view>

namespace gavestan {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QStringList toQStringList(std::span<const std::string_view> texts) {
    QStringList list;
    for (const std::string_view text : texts) {
        list.append(toQString(text));
    }
    return list;
}

inline QString idOf(const GameKind& game) {
    return toQString(game.facts().id);
}

inline QStringList gameIds() {
    QStringList ids;
    for (const GameKind* game : allGames()) {
        ids.append(idOf(*game));
    }
    return ids;
}

/// Names are ASCII, so it need not convert, which would take a sixth of the time to read a game.
template <class T>
std::optional<T> named(std::span<const std::string_view> names, const QString& name) {
    return firstNamed<T>(names, [&name](std::string_view known) {
        return std::ranges::equal(known, name,
                                  [](char own, QChar given) { return given == QLatin1Char(own); });
    });
}

} // namespace gavestan
