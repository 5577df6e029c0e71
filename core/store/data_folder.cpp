#include "core/store/data_folder.h"

#include "core/records/game_id.h"
#include "core/records/record_reader.h"
#include "core/records/record_writer.h"
#include "core/records/whole_file.h"

namespace gavestan {
namespace {

/// True only for what no release writes. A later one may well have other values, cards, moves or table sizes.
bool isDamage(const FileProblem& problem) {
    using Cause = FileProblem::Cause;
    switch (problem.cause) {
    case Cause::BadEncoding:
    case Cause::BrokenJson:
    case Cause::NotAnObject:
    case Cause::OtherFormat:
    case Cause::WrongDeck: return true;
    case Cause::MissingKey: return !problem.key.startsWith(u"rules.");
    case Cause::RefusedMove: return problem.refusal.kind != Refusal::Kind::NoSuchMove;
    default: return false;
    }
}

} // namespace

QString DataFolder::pathOf(Shelf shelf) const {
    constexpr std::array<std::string_view, 4> shelfNames{"autosave", "games", "thrown-away", "watched"};
    return QDir(m_root).filePath(toQString(nameOf(shelfNames, shelf)));
}

QString DataFolder::fileOf(Shelf shelf, const QString& id) const {
    return pathOf(shelf) + u'/' + id + recordEnding;
}

QStringList DataFolder::filesOn(Shelf shelf) const {
    const QString folder = pathOf(shelf);
    QStringList paths;
    for (const QString& name : QDir(folder).entryList(QDir::Files, QDir::Unsorted)) {
        if (name.endsWith(recordEnding)) {
            paths.append(folder + u'/' + name);
        }
    }
    return paths;
}

bool DataFolder::has(Shelf shelf, const QString& id) const {
    return isOurKindOfId(id) && QFile::exists(fileOf(shelf, id));
}

void DataFolder::write(Shelf shelf, const Record& record) const {
    QDir().mkpath(pathOf(shelf));
    writeRecord(record, fileOf(shelf, record.id));
}

ShelvedGame readShelved(const QString& path) {
    try {
        return {readRecord(path)};
    } catch (const FileError& error) {
        const FileProblem& problem = error.problem();
        if (problem.cause == FileProblem::Cause::NoSuchFile) {
            return {};
        }
        return {.trouble = FileTrouble{path, problem, isDamage(problem) ? setAside(path) : QString()}};
    }
}

} // namespace gavestan
