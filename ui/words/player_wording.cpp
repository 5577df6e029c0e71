#include "ui/words/player_wording.h"

#include "core/records/qt_text.h"

#include <QHash>

namespace gavestan {
namespace {

/// In the order of `Portrait`.
constexpr std::array<const char*, portraitNames.size()> portraitTitles{
    QT_TRANSLATE_NOOP("Gavestan", "Kakoli"),      QT_TRANSLATE_NOOP("Gavestan", "Bozbozi"),
    QT_TRANSLATE_NOOP("Gavestan", "Pashmak"),     QT_TRANSLATE_NOOP("Gavestan", "Makhmal"),
    QT_TRANSLATE_NOOP("Gavestan", "Nok-tala"),    QT_TRANSLATE_NOOP("Gavestan", "Hapoo"),
    QT_TRANSLATE_NOOP("Gavestan", "Sun"),         QT_TRANSLATE_NOOP("Gavestan", "Girl"),
    QT_TRANSLATE_NOOP("Gavestan", "Boy"),         QT_TRANSLATE_NOOP("Gavestan", "Woman"),
    QT_TRANSLATE_NOOP("Gavestan", "Man"),         QT_TRANSLATE_NOOP("Gavestan", "Grandmother"),
    QT_TRANSLATE_NOOP("Gavestan", "Grandfather"), QT_TRANSLATE_NOOP("Gavestan", "Lion"),
    QT_TRANSLATE_NOOP("Gavestan", "Nightingale"), QT_TRANSLATE_NOOP("Gavestan", "Cat"),
    QT_TRANSLATE_NOOP("Gavestan", "Fox"),
};

} // namespace

QString portraitArt(Portrait portrait, Mood mood) {
    const QString name = toQString(nameOf(portraitNames, portrait));
    if (std::ranges::count(peoplePortraits, portrait) > 0) {
        return "person-" + name;
    }
    constexpr std::array<std::string_view, 3> moodSuffixes{"", "-glad", "-dismayed"};
    return "portrait-" + name + toQString(nameOf(moodSuffixes, mood));
}

QString portraitTitle(Portrait portrait) {
    return Tr::tr(portraitTitles.at(static_cast<std::size_t>(portrait)));
}

QString strengthTitle(Strength strength) {
    if (strength.rung()) {
        return Tr::tr("Bot that keeps it close");
    }
    switch (strength.level()) {
    case Level::Easy: return Tr::tr("Easy bot");
    case Level::Medium: return Tr::tr("Medium bot");
    case Level::Hard: return Tr::tr("Hard bot");
    case Level::Expert: return Tr::tr("Expert bot");
    }
    return {};
}

QString cloversInWords(Clovers clovers) {
    return clovers == Clovers::None ? Tr::tr("No clovers")
                                    : Tr::tr("%Ln clover(s)", nullptr, countOf(clovers));
}

QString streakInWords(int days) {
    return Tr::tr("%Ln day(s) in a row", nullptr, days);
}

QString headToHeadInWords(const HeadToHead& record) {
    if (record.tied == 0) {
        return Tr::tr("Ahead %1, behind %2").arg(digits(record.ahead), digits(record.behind));
    }
    return Tr::tr("Ahead %1, behind %2, level %3")
        .arg(digits(record.ahead), digits(record.behind), digits(record.tied));
}

QString playerName(const Player& player) {
    return isolated(bareName(player));
}

QString joinedWithAnd(QStringList items) {
    if (items.size() < 2) {
        return items.value(0);
    }
    const QString last = items.takeLast();
    //: Ends a list of names or of cards.
    return Tr::tr("%1 and %2").arg(items.join(Tr::tr(", ")), last);
}

QString playerNames(const Players& players, const Seats& seats) {
    QStringList names;
    for (const Seat seat : seats) {
        names.append(playerName(players[seat]));
    }
    return joinedWithAnd(names);
}

QString waitingInWords(const Players& players, const Seats& awaited) {
    return Tr::tr("Waiting for %1…").arg(playerNames(players, awaited));
}

QString undoRequestInWords(const Player& asker) {
    return Tr::tr("%1 wants to take back a move. Everything played since then is taken back too.")
        .arg(playerName(asker));
}

QString undoRefusalInWords() {
    return Tr::tr("Not everybody agreed, so the move stands.");
}

Languages languagesAt(const Players& players) {
    Languages languages;
    for (const Seat seat : players.peoplesChairs()) {
        const Language language = players[seat].textPreferences.language.value_or(tablesLanguage());
        if (std::ranges::count(languages, language) == 0) {
            languages.insert(language == tablesLanguage() ? languages.begin() : languages.end(), language);
        }
    }
    return languages.empty() ? Languages{tablesLanguage()} : languages;
}

TextPreferences commonTextPreferences(const Players& players) {
    const Seats people = players.peoplesChairs(); // somebody whom a bot stands in for still reads along
    TextPreferences common = people.empty() ? TextPreferences() : players[people.front()].textPreferences;
    for (const Seat person : people) {
        const TextPreferences& own = players[person].textPreferences;
        common.isLarge = common.isLarge || own.isLarge;
        common.isPolite = common.isPolite || own.isPolite;
        common.needsPictures = common.needsPictures && own.needsPictures;
        common.language = own.language == common.language ? own.language : std::nullopt;
    }
    return common;
}

QStringList inEach(const Languages& languages, const Phrase& phrase) {
    QStringList texts;
    for (const Language language : languages) {
        const LanguageScope readers(language);
        texts.append(textOf(phrase));
    }
    texts.removeDuplicates();
    return texts;
}

QString bareName(const Player& player) {
    if (!player.name.isEmpty()) {
        return player.name;
    }
    if (!player.isPerson()) {
        return portraitTitle(player.portrait);
    }
    return player.guestNumber > 1 ? Tr::tr("Guest %1").arg(digits(player.guestNumber)) : Tr::tr("Guest");
}

} // namespace gavestan
