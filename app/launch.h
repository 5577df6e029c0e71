#pragma once

#include "core/bots/level.h"
#include "core/game/game_kind.h"
#include "core/store/preferences.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace gavestan {

/// What the window's command line asks for.
struct Launch {
    QString file;
    QString dataFolder;
    std::optional<Language> language;
    std::optional<Pace> pace;

    /// Null to begin at the home screen.
    const GameKind* game = nullptr;
    Preset preset = Preset::Family;
    std::optional<DealNumber> deal;
    /// A bot's level, or empty for a person. With no chairs at all, the remembered ones are used.
    QList<std::optional<Level>> chairs;
};

/// Empty if it has answered `--help` or `--version`. Throws `UsageError`.
std::optional<Launch> readLaunch(const QStringList& commandLine);

} // namespace gavestan
