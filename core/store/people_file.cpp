#include "core/store/people_file.h"

#include "core/store/family_upgrade.h"
#include "core/store/people_json.h"
#include "core/store/settings_checks.h"
#include "core/store/whole_file.h"

#include <QDir>
#include <QJsonDocument>

namespace gavestan {
namespace {

constexpr int peopleVersion = 2;

} // namespace

PeopleFile::PeopleFile(const QString& dataFolder)
    : JsonFile(QDir(dataFolder).filePath("people.json"), peopleVersion), m_folder(dataFolder) {
    try {
        m_spare = parseJsonObject(readWholeFile(sparePath()), QStringConverter::Utf8);
    } catch (const FileError&) {
        return; // the next save writes it anew
    }
    if (contents().isEmpty()) {
        fillIn(m_spare, {});
    }
}

Family PeopleFile::family() {
    Family stored = familyFrom(checkPeople(contents()).values);
    if (!stored.guest()) {
        stored.put(Person::newGuest(1));
        fillIn(toJson(Family{{*stored.guest()}}), {});
    }
    return stored;
}

bool PeopleFile::needsUpgrade() const {
    return contents()["version"].toInt() < peopleVersion;
}

void PeopleFile::upgrade() {
    const Family before = familyFrom(checkPeople(contents()).values);
    const Family after = withOwnersOfGames(before, DataFolder(m_folder));
    fillIn({}, mergeJson(toJson(before), toJson(after), contents()));
}

void PeopleFile::save() {
    JsonFile::save();
    if (m_spare != contents() || !QFile::exists(sparePath())) {
        writeWholeFile(sparePath(), QJsonDocument(contents()).toJson());
        m_spare = contents();
    }
}

} // namespace gavestan
