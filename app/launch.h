#pragma once

#include "core/bots/bot.h"
#include "core/game/weather_choice.h"
#include "core/store/preferences.h"
#include "ui/phone/server/listener.h"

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
    std::optional<Listener::Fixed> listen;

    /// Null to begin at the home screen.
    const GameKind* game = nullptr;
    Preset preset = Preset::Family;
    WeatherChoice weather;
    std::optional<DealNumber> deal;
    /// A bot, or empty for a person. With no chairs at all, the remembered ones are used.
    QList<std::optional<Mind>> chairs;
    /// The people's chairs that are for phones.
    Seats phones;
    /// Empty for the clovers that the people are remembered to have.
    std::optional<HeadStart> headStart;
    Sides sides;
};

/// Empty if it has answered `--help` or `--version`. Throws `UsageError`.
std::optional<Launch> readLaunch(const QStringList& commandLine);

} // namespace gavestan
