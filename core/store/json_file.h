#pragma once

#include "core/records/file_error.h"
#include "core/records/whole_file.h"

#include <QJsonObject>

#include <optional>

namespace gavestan {

/// `theirs`, with every value of `ours` that differs from `base`. Objects are merged key by key.
QJsonObject mergeJson(const QJsonObject& base, const QJsonObject& ours, const QJsonObject& theirs);

/// A JSON object in a file that several copies of the program share. Each writes only what it has changed,
/// over whatever the file holds by then, so keys that it does not know are kept. No key is ever taken out: a
/// value is removed by making it null, and so a file that has been lost or emptied is made whole again.
class JsonFile {
public:
    /// `version` is that of the format. A file with a higher one is read, and never written.
    JsonFile(QString path, int version, Readers readers = Readers::AsUsual);

    const QString& path() const { return m_path; }
    const QJsonObject& contents() const { return m_contents; }
    /// Takes the values of `after` that differ from `before`. Nothing is written until `save`.
    void change(const QJsonObject& before, const QJsonObject& after);
    /// Takes in `values` wherever it has none, and `overrides` in any case. Both can be worked out again, so
    /// neither counts as an unsaved change.
    void fillIn(const QJsonObject& values, const QJsonObject& overrides);

    /// Whether `change` has done something that would be lost if the program ended now.
    bool hasUnsavedChanges() const { return m_hasUnsavedChanges; }
    /// Takes up what other copies have written. What cannot be read leaves the contents as they are.
    void reload();
    /// Writes the changes, or all of it if the file has gone. Throws `FileError`.
    void save();

    bool hasTroubles() const { return !m_troubles.isEmpty(); }
    /// What has been found wrong with the file since the last call.
    QList<FileTrouble> takeTroubles() { return std::exchange(m_troubles, {}); }

private:
    std::optional<QJsonObject> readOrSetAside();
    void takeUp(const QJsonObject& onDisk);

    QString m_path;
    int m_version;
    Readers m_readers;
    QJsonObject m_contents;
    /// The contents without the changes that have yet to be written.
    QJsonObject m_saved;
    /// The file lacks something that is in `m_saved`.
    bool m_isIncomplete = false;
    bool m_hasUnsavedChanges = false;
    QList<FileTrouble> m_troubles;
};

} // namespace gavestan
