#include "ui/phone/server/page_frame.h"

#include "core/store/qt_text.h"
#include "ui/present/player_wording.h"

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

QJsonObject strangersPicture() {
    QJsonObject picture = pageFrame({});
    picture.insert("isStranger", true);
    picture.insert(
        "notice", QJsonObject{{"art", "phone-scan"},
                              {"title", Tr::tr("This phone has no chair.")},
                              {"text", Tr::tr("A code works only once. For a new one, choose “Phones” in the "
                                              "computer's menu.")}});
    return picture;
}

QByteArray lineOf(const QJsonObject& picture) {
    return QJsonDocument(picture).toJson(QJsonDocument::Compact);
}

} // namespace gavestan
