#include "core/store/data_folder.h"

#include "core/store/record_reader.h"

namespace gavestan {
namespace {

QStringList recordsIn(const QString& folder, QDir::SortFlags order) {
    QStringList paths;
    for (const QString& name : QDir(folder).entryList(QDir::Files, order)) {
        if (name.endsWith(recordEnding)) {
            paths.append(folder + u'/' + name);
        }
    }
    return paths;
}

bool isDamage(RecordProblem::Cause cause) {
    using Cause = RecordProblem::Cause;
    return cause != Cause::NoSuchFile && cause != Cause::Unreadable && cause != Cause::NewerVersion &&
           cause != Cause::UnknownGame && cause != Cause::UnknownOption;
}

} // namespace

QString DataFolder::pathOf(Shelf shelf) const {
    return m_root.filePath(shelf == Shelf::Autosave ? "autosave" : "games");
}

QString DataFolder::fileOf(Shelf shelf, const QString& id) const {
    return pathOf(shelf) + u'/' + id + recordEnding;
}

QStringList DataFolder::autosaves() const {
    return recordsIn(pathOf(Shelf::Autosave), QDir::Time);
}

QStringList DataFolder::finishedGames() const {
    return recordsIn(pathOf(Shelf::Finished), QDir::Unsorted);
}

ShelvedGame readShelved(const QString& path) {
    try {
        return {readRecord(path)};
    } catch (const RecordError& error) {
        const QString aside = asideName(path);
        return {.setAsideAs =
                    isDamage(error.problem().cause) && QFile::rename(path, aside) ? aside : QString()};
    }
}

QString asideName(const QString& path) {
    QString aside = path + ".damaged";
    for (int copy = 2; QFile::exists(aside); ++copy) {
        aside = path + ".damaged-" + QString::number(copy);
    }
    return aside;
}

} // namespace gavestan
