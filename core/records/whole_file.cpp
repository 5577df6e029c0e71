#include "core/records/whole_file.h"

#include "core/records/file_error.h"

#include <QFile>
#include <QJsonDocument>
#include <QSaveFile>

namespace gavestan {

QByteArray readWholeFile(const QString& path) {
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        // Qt sets aside room for all that is asked for. A pipe has no size.
        const qint64 size = file.size();
        bytes = file.read((size > 0 ? std::min(size, largestFile) : largestFile) + 1);
    } else if (!file.exists()) {
        throw FileError({.cause = FileProblem::Cause::NoSuchFile});
    }
    if (file.error() != QFileDevice::NoError) {
        throw FileError({.cause = FileProblem::Cause::Unreadable, .value = file.errorString()});
    }
    if (bytes.size() > largestFile) {
        throw FileError({.cause = FileProblem::Cause::TooLarge});
    }
    return bytes;
}

void writeWholeFile(const QString& path, const QByteArray& bytes, Readers readers) {
    if (bytes.size() > largestFile) {
        throw FileError({.cause = FileProblem::Cause::WouldBeTooLarge});
    }
    replaceFile(path, bytes, readers);
}

void replaceFile(const QString& path, const QByteArray& bytes, Readers readers) {
    QSaveFile file(path);
    const bool isOpen = file.open(QIODevice::WriteOnly);
    if (isOpen && readers == Readers::OwnerOnly) { // before there is anything to read
        file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner);
    }
    // Flushed first, since older Qt's commit overlooks a full disk and puts an empty file in place.
    if (!isOpen || file.write(bytes) < 0 || !file.flush() || !file.commit()) {
        throw FileError({.cause = FileProblem::Cause::Unwritable, .value = file.errorString()});
    }
}

QStringConverter::Encoding markedEncoding(const QByteArray& bytes) {
    return QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
}

QJsonObject parseJsonObject(const QByteArray& bytes) {
    QStringDecoder decoder(markedEncoding(bytes), QStringConverter::Flag::Stateless);
    const QByteArray text = QString(decoder(bytes)).toUtf8();
    if (decoder.hasError()) {
        throw FileError({.cause = FileProblem::Cause::BadEncoding});
    }
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = text.left(std::max(0, error.offset - 1)).count('\n') + 1;
        throw FileError(
            {.cause = FileProblem::Cause::BrokenJson, .value = error.errorString(), .number = line});
    }
    if (!document.isObject()) {
        throw FileError({.cause = FileProblem::Cause::NotAnObject});
    }
    return document.object();
}

QString setAside(const QString& path) {
    QString aside = path + ".damaged";
    for (int copy = 2; QFile::exists(aside); ++copy) {
        aside = path + ".damaged-" + QString::number(copy);
    }
    return QFile::rename(path, aside) ? aside : QString();
}

} // namespace gavestan
