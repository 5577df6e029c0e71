#include "ui/phone/server/page_frame.h"

#include "core/records/qt_text.h"
#include "ui/phone/server/tap.h"
#include "ui/words/player_wording.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gavestan {

QJsonObject pageFrame(const TextPreferences& reader) {
    return {{"version", QCoreApplication::applicationVersion()},
            {"language", toQString(nameOf(languageCodes, currentLanguage()))},
            {"direction", readingDirection() == Qt::RightToLeft ? "rtl" : "ltr"},
            {"isLarge", reader.isLarge},
            {"title", Tr::tr("Gavestan")},
            {"carpet", "carpet-madder"},
            {"lost", QJsonObject{{"prompt", Tr::tr("Your chair is saved.")},
                                 {"art", "phone-finding"},
                                 {"title", Tr::tr("Finding the table…")},
                                 {"text", Tr::tr("Stay on the same Wi-Fi.")}}}};
}

QJsonObject waitingPicture(const Player& person) {
    const LanguageScope holders(person.textPreferences);
    QJsonObject picture = pageFrame(person.textPreferences);
    picture.insert("notice", QJsonObject{{"art", portraitArt(person.portrait)},
                                         {"title", Tr::tr("Hello, %1!").arg(playerName(person))},
                                         {"text", Tr::tr("Your cards come here when your game begins.")}});
    return picture;
}

QJsonObject changeOfHandsPicture(const Player& holder, const Player& invited) {
    const LanguageScope holders(holder.textPreferences);
    const auto answer = [](const Player& person, const QString& label, OfferedButton::Look look,
                           Tap::Kind kind) {
        return buttonJson(OfferedButton{
            {kind}, [&] { return label.arg(playerName(person)); }, portraitArt(person.portrait), look});
    };
    QJsonObject picture = pageFrame(holder.textPreferences);
    picture.insert("notice", QJsonObject{{"art", "choice-phone"},
                                         {"title", Tr::tr("Who will play on this phone?")},
                                         {"text", Tr::tr("It has %1's chair, and that code is for %2.")
                                                      .arg(playerName(holder), playerName(invited))}});
    picture.insert(
        "answers",
        QJsonArray{answer(holder, Tr::tr("Still %1"), OfferedButton::Look::Main, Tap::Kind::Refuse),
                   answer(invited, Tr::tr("%1 from now on"), OfferedButton::Look::Second, Tap::Kind::Agree)});
    return picture;
}

QJsonObject farewellPicture(const Player& person, Presence presence) {
    const LanguageScope holders(person.textPreferences);
    const bool isAtTheScreen = presence == Presence::AtTheScreen;
    QJsonObject picture = pageFrame(person.textPreferences);
    picture.insert("isStranger", true);
    picture.insert("notice",
                   QJsonObject{{"art", isAtTheScreen ? "choice-screen" : "choice-phone"},
                               {"title", isAtTheScreen ? Tr::tr("You are now playing at the computer.")
                                                       : Tr::tr("You are now playing on another phone.")},
                               {"text", Tr::tr("To play on this one again, scan a new code.")}});
    return picture;
}

QJsonObject strangersPicture() {
    const auto notice = [](const Phrase& title) {
        const Phrase advice = Tr::phrase("If the computer shows no code, choose “Phones” in its menu.");
        return QJsonObject{{"art", "phone-scan"},
                           {"title", inEveryLanguage(title).join(u'\n')},
                           {"text", inEveryLanguage(advice).join(u'\n')}};
    };
    QJsonObject picture = pageFrame({});
    picture.insert("isStranger", true);
    picture.insert("notice", notice(Tr::phrase("Scan your code, and this phone can play.")));
    picture.insert("usedCode", notice(Tr::phrase("That code is used or too old. Scan a new one.")));
    return picture;
}

QStringList inEveryLanguage(const Phrase& words) {
    Languages languages{tablesLanguage()};
    while (languages.size() < languageCodes.size()) {
        languages.push_back(nextLanguage(languages.back()));
    }
    return inEach(languages, words);
}

QByteArray lineOf(const QJsonObject& picture) {
    return QJsonDocument(picture).toJson(QJsonDocument::Compact);
}

} // namespace gavestan
