#include "core/store/people_file.h"

#include "core/records/whole_file.h"
#include "core/store/people_json.h"

#include <QDir>
#include <QJsonDocument>

namespace gavestan {
namespace {

constexpr int peopleVersion = 2;

} // namespace

PeopleFile::PeopleFile(const QString& dataFolder)
    : JsonFile(QDir(dataFolder).filePath("people.json"), peopleVersion) {
    try {
        m_spare = parseJsonObject(readWholeFile(sparePath()));
    } catch (const FileError&) {
        return; // the next save writes it anew
    }
    if (contents().isEmpty()) {
        fillIn(m_spare, {});
    }
}

Family PeopleFile::family() {
    Family stored = readFamily(contents()).contents;
    if (!stored.guest()) {
        stored.put(Person::newGuest(1));
        fillIn(toJson(Family{{*stored.guest()}}), {});
    }
    return stored;
}

void PeopleFile::saveWithSpare() {
    save();
    if (m_spare != contents() || !QFile::exists(sparePath())) {
        writeWholeFile(sparePath(), QJsonDocument(contents()).toJson());
        m_spare = contents();
    }
}

} // namespace gavestan
