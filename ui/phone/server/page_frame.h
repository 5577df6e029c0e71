#pragma once

#include "core/session/player.h"
#include "ui/words/phone_mark.h"
#include "ui/words/phrase.h"

#include <QJsonObject>

// The pictures that have no game in them. `ui/phone/page/picture.d.ts` has the form of every picture.
namespace gavestan {

/// What every picture has: how its reader reads, and the words that the page needs when the link is lost. To
/// be called in that reader's `LanguageScope`.
QJsonObject pageFrame(const TextPreferences& reader);

/// For a phone whose person is at no table just now.
QJsonObject waitingPicture(const Player& person);
/// For a phone that holds no chair.
QJsonObject strangersPicture();
/// For one person's phone that has opened another's code.
QJsonObject changeOfHandsPicture(const Player& holder, const Player& invited);
/// For a phone whose person now plays elsewhere.
QJsonObject farewellPicture(const Player& person, Presence presence);

/// For a reader who is not known. The table's language comes first.
QStringList inEveryLanguage(const Phrase& words);

/// On one line.
QByteArray lineOf(const QJsonObject& picture);

} // namespace gavestan
