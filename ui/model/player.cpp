#include "ui/model/player.h"

#include "core/game/names.h"
#include "core/store/qt_text.h"
#include "ui/model/phrase.h"

namespace gavestan {
namespace {

QList<Portrait> portraitsFrom(Portrait first, Portrait last) {
    QList<Portrait> portraits;
    for (int portrait = static_cast<int>(first); portrait <= static_cast<int>(last); ++portrait) {
        portraits.append(static_cast<Portrait>(portrait));
    }
    return portraits;
}

Seats seatsWhere(const Players& players, bool (*isWanted)(const Player&)) {
    Seats seats;
    for (const Seat seat : allSeats(players.seatCount())) {
        if (isWanted(players[seat])) {
            seats.push_back(seat);
        }
    }
    return seats;
}

} // namespace

QList<Portrait> botPortraits() {
    return portraitsFrom(Portrait::Rooster, Portrait::Dog);
}

QList<Portrait> peoplePortraits() {
    return portraitsFrom(Portrait::Sun, Portrait::Cat);
}

QString portraitArt(Portrait portrait, Mood mood) {
    const QString name = toQString(nameOf(portraitNames, portrait));
    if (portrait > Portrait::Dog) {
        return "person-" + name;
    }
    constexpr std::array<std::string_view, 3> moodSuffixes{"", "-glad", "-dismayed"};
    return "portrait-" + name + toQString(nameOf(moodSuffixes, mood));
}

QString portraitTitle(Portrait portrait) {
    switch (portrait) {
    case Portrait::Rooster: return Tr::tr("Kakoli");
    case Portrait::Goat: return Tr::tr("Bozbozi");
    case Portrait::Sheep: return Tr::tr("Pashmak");
    case Portrait::Donkey: return Tr::tr("Makhmal");
    case Portrait::Duck: return Tr::tr("Nok-tala");
    case Portrait::Dog: return Tr::tr("Hapoo");
    case Portrait::Sun: return Tr::tr("Sun");
    case Portrait::Girl: return Tr::tr("Girl");
    case Portrait::Boy: return Tr::tr("Boy");
    case Portrait::Woman: return Tr::tr("Woman");
    case Portrait::Man: return Tr::tr("Man");
    case Portrait::Grandmother: return Tr::tr("Grandmother");
    case Portrait::Grandfather: return Tr::tr("Grandfather");
    case Portrait::Lion: return Tr::tr("Lion");
    case Portrait::Nightingale: return Tr::tr("Nightingale");
    case Portrait::Cat: return Tr::tr("Cat");
    }
    return {};
}

QString levelTitle(Level level) {
    switch (level) {
    case Level::Easy: return Tr::tr("Easy bot");
    case Level::Medium: return Tr::tr("Medium bot");
    case Level::Hard: return Tr::tr("Hard bot");
    case Level::Expert: return Tr::tr("Expert bot");
    }
    return {};
}

Seats Players::people() const {
    return seatsWhere(*this, [](const Player& player) { return !player.bot; });
}

Seats Players::peoplesChairs() const {
    return seatsWhere(*this, [](const Player& player) { return player.isPerson(); });
}

Players Players::withStrongerBots() const {
    Players players = *this;
    for (Player& player : players.m_seated) {
        if (player.bot) {
            player.bot = stronger(*player.bot);
        }
    }
    return players;
}

QString Players::bareName(Seat seat) const {
    const Player& player = (*this)[seat];
    if (!player.name.isEmpty()) {
        return player.name;
    }
    if (!player.isPerson()) {
        return portraitTitle(player.portrait);
    }
    const auto isGuest = [](const Player& other) { return other.isPerson() && other.name.isEmpty(); };
    const auto earlier = std::count_if(m_seated.begin(), m_seated.begin() + numberOf(seat), isGuest);
    return earlier == 0 ? Tr::tr("Guest") : Tr::tr("Guest %1").arg(digits(earlier + 1));
}

QString Players::name(Seat seat) const {
    return isolated(bareName(seat));
}

QString Players::names(const Seats& seats) const {
    QString list;
    for (const Seat seat : seats) {
        if (list.isEmpty()) {
            list = name(seat);
        } else {
            //: Joins names into a list.
            list = (seat == seats.back() ? Tr::tr("%1 and %2") : Tr::tr("%1, %2")).arg(list, name(seat));
        }
    }
    return list;
}

} // namespace gavestan
