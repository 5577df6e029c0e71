#pragma once

#include <QByteArray>
#include <QJsonObject>
#include <QStringConverter>

// Reading and writing files, each in one piece. Everything here throws `FileError`.
namespace gavestan {

inline constexpr qint64 largestFile = qint64{1024} * 1024;

enum class Readers : std::uint8_t { AsUsual, OwnerOnly };

QByteArray readWholeFile(const QString& path);

/// Replaces the file whole or not at all.
void replaceFile(const QString& path, const QByteArray& bytes, Readers readers = Readers::AsUsual);
/// The same, but never with more than `readWholeFile` would take.
void writeWholeFile(const QString& path, const QByteArray& bytes, Readers readers = Readers::AsUsual);

/// The encoding that a file's byte-order mark names, or else UTF-8.
QStringConverter::Encoding markedEncoding(const QByteArray& bytes);

QJsonObject parseJsonObject(const QByteArray& bytes);

/// Renames a damaged file to a name that no other has, and gives that path. Empty if it cannot be renamed.
QString setAside(const QString& path);

} // namespace gavestan
