#pragma once

#include "core/game/names.h"
#include "core/game/options.h"
#include "core/records/file_error.h"
#include "core/records/qt_text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QList>
#include <QString>

#include <optional>

namespace gavestan {

/// One line of JSON.
QString jsonText(const QJsonValue& value);

QJsonValue toJson(const OptionValue& value);

template <class Codes>
QJsonArray namesToJson(std::span<const std::string_view> names, const Codes& codes) {
    QJsonArray array;
    for (const auto code : codes) {
        array.append(toQString(nameOf(names, code)));
    }
    return array;
}

/// A JSON value that knows its path. Reading it as what it is not throws a `FileError` that names it.
class JsonField {
public:
    explicit JsonField(QJsonValue value, QString path = {});

    const QJsonValue& value() const { return m_value; }

    QString text() const;
    qint64 wholeNumber() const;
    qint64 wholeNumber(qint64 lowest, qint64 highest) const;
    /// Text, or a bare whole number, as people write a card.
    QString name() const;
    QList<JsonField> items() const;
    /// For long lists, where a field for each item would cost more than reading it.
    QJsonArray array() const;
    JsonField item(qsizetype index) const;
    QJsonObject object() const;

    JsonField member(const QString& key) const;
    std::optional<JsonField> optionalMember(const QString& key) const;

    FileProblem problem(FileProblem::Cause cause, const QString& allowed = {}) const;
    [[noreturn]] void refuse(FileProblem::Cause cause, const QString& allowed = {}) const;

private:
    JsonField child(const QString& key) const;

    QJsonValue m_value;
    QString m_path;
};

} // namespace gavestan
