#pragma once

#include "core/bots/recent_results.h"
#include "core/game/head_start.h"
#include "core/store/portrait.h"
#include "core/store/text_preferences.h"

#include <QMap>
#include <QString>
#include <QUuid>

namespace gavestan {

/// How releases 0.1 and 0.2 stored every guest. In the settings it still stands for the family's guest.
inline constexpr QLatin1String anyGuest("guest");

struct Person {
    /// The only thing that says who they are. It never changes.
    QString id;
    /// Empty for a guest.
    QString name;
    Portrait portrait = Portrait::Sun;
    TextPreferences textPreferences{};
    Clovers clovers = Clovers::None;
    /// By the id of each game that they have played against bots that keep it close.
    QMap<QString, RecentResults> recentResults{};
    /// Counts the guests at a table from 1. It is 0 for anybody who has a name.
    int guestNumber = 0;
    /// They are in no list, but their games wait for them.
    bool isRemoved = false;

    /// It is random, so that nobody in another family has it.
    static QString newId() { return QUuid::createUuid().toString(QUuid::Id128); }
    static Person newGuest(int number, Portrait face = Portrait::Sun) {
        return {.id = newId(), .name = {}, .portrait = face, .guestNumber = number};
    }
    bool isGuest() const { return guestNumber > 0; }

    bool operator==(const Person&) const = default;
};

} // namespace gavestan
