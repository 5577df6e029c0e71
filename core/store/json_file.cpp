#include "core/store/json_file.h"

#include "core/records/json_field.h"
#include "core/records/whole_file.h"
#include "core/store/file_lock.h"

#include <QDir>
#include <QJsonDocument>

namespace gavestan {

// NOLINTNEXTLINE(misc-no-recursion): as deep as the JSON, which its parser limits
QJsonObject mergeJson(const QJsonObject& base, const QJsonObject& ours, const QJsonObject& theirs) {
    QJsonObject merged = theirs;
    for (const QString& key : ours.keys()) {
        const QJsonValue own = ours[key];
        if (own == base[key]) {
            continue;
        }
        merged.insert(key, own.isObject() && theirs[key].isObject()
                               ? mergeJson(base[key].toObject(), own.toObject(), theirs[key].toObject())
                               : own);
    }
    return merged;
}

JsonFile::JsonFile(QString path, int version, Readers readers)
    : m_path(std::move(path)), m_version(version), m_readers(readers) {
    reload();
}

void JsonFile::change(const QJsonObject& before, const QJsonObject& after) {
    const QJsonObject changed = mergeJson(before, after, m_contents);
    m_hasUnsavedChanges = m_hasUnsavedChanges || changed != m_contents;
    m_contents = changed;
}

void JsonFile::fillIn(const QJsonObject& values, const QJsonObject& overrides) {
    m_isIncomplete = true;
    m_saved = mergeJson({}, m_saved, values);
    m_contents = mergeJson({}, overrides, mergeJson({}, m_contents, values));
}

void JsonFile::reload() {
    try {
        if (const auto onDisk = readOrSetAside()) {
            takeUp(*onDisk);
        }
    } catch (const FileError& error) {
        m_troubles.append({m_path, error.problem()});
    }
}

void JsonFile::save() {
    if (m_contents.isEmpty() ||
        (!m_hasUnsavedChanges && m_contents == m_saved && !m_isIncomplete && QFile::exists(m_path))) {
        return;
    }
    QDir().mkpath(QFileInfo(m_path).path());
    // Another copy holds the lock for one write only.
    const FileLock lock(m_path, std::chrono::milliseconds(300));
    if (lock.isAnothers()) {
        throw FileError({.cause = FileProblem::Cause::InUse});
    }
    if (const auto onDisk = readOrSetAside()) {
        takeUp(*onDisk);
    }
    QJsonObject written = m_contents;
    if (const JsonField version(written.value("version"), "version");
        version.value().toDouble() > m_version) {
        version.refuse(FileProblem::Cause::NewerVersion);
    }
    written.insert("version", m_version);
    writeWholeFile(m_path, QJsonDocument(written).toJson(), m_readers);
    m_saved = m_contents = written;
    m_isIncomplete = m_hasUnsavedChanges = false;
}

/// Empty if there is no file, or none any more. It throws if one stays there that cannot be read.
std::optional<QJsonObject> JsonFile::readOrSetAside() {
    using Cause = FileProblem::Cause;
    try {
        const QByteArray bytes = readWholeFile(m_path);
        return parseJsonObject(bytes);
    } catch (const FileError& error) {
        if (error.problem().cause != Cause::NoSuchFile) {
            const QString aside = error.problem().cause == Cause::Unreadable ? QString() : setAside(m_path);
            if (aside.isEmpty()) {
                throw;
            }
            m_troubles.append({m_path, error.problem(), aside});
        }
        return std::nullopt;
    }
}

void JsonFile::takeUp(const QJsonObject& onDisk) {
    const QJsonObject saved = mergeJson({}, onDisk, m_saved);
    m_isIncomplete = saved != onDisk;
    m_contents = mergeJson(m_saved, m_contents, saved);
    m_saved = saved;
}

} // namespace gavestan
