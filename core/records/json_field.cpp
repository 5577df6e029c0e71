#include "core/records/json_field.h"

#include <QJsonDocument>

#include <algorithm>
#include <cmath>
#include <utility>

namespace gavestan {

QString jsonText(const QJsonValue& value) {
    // QJsonDocument writes only arrays and objects.
    const QString list =
        QString::fromUtf8(QJsonDocument(QJsonArray{value, 0}).toJson(QJsonDocument::Compact));
    return list.sliced(1).chopped(QStringView(u",0]").size());
}

QJsonValue toJson(const OptionValue& value) {
    if (const auto* text = std::get_if<std::string_view>(&value)) {
        return toQString(*text);
    }
    if (const int* number = std::get_if<int>(&value)) {
        return *number;
    }
    return std::get<bool>(value);
}

JsonField::JsonField(QJsonValue value, QString path) : m_value(std::move(value)), m_path(std::move(path)) {}

QString JsonField::text() const {
    if (!m_value.isString()) {
        refuse(FileProblem::Cause::NotText);
    }
    return m_value.toString();
}

qint64 JsonField::wholeNumber() const {
    const double number = m_value.toDouble();
    if (!m_value.isDouble() || number != std::trunc(number)) {
        refuse(FileProblem::Cause::NotWholeNumber);
    }
    constexpr double beyondEveryRange = 1e15;
    return static_cast<qint64>(std::clamp(number, -beyondEveryRange, beyondEveryRange));
}

qint64 JsonField::wholeNumber(qint64 lowest, qint64 highest) const {
    const qint64 number = wholeNumber();
    if (number < lowest || number > highest) {
        refuse(FileProblem::Cause::OutOfRange, QStringLiteral("%1-%2").arg(lowest).arg(highest));
    }
    return number;
}

QString JsonField::name() const {
    return m_value.isDouble() ? QString::number(wholeNumber()) : text();
}

QList<JsonField> JsonField::items() const {
    QList<JsonField> items;
    for (qsizetype index = 0, size = array().size(); index < size; ++index) {
        items.append(item(index));
    }
    return items;
}

QJsonArray JsonField::array() const {
    if (!m_value.isArray()) {
        refuse(FileProblem::Cause::NotList);
    }
    return m_value.toArray();
}

JsonField JsonField::item(qsizetype index) const {
    return JsonField(m_value[index], m_path + u'[' + QString::number(index) + u']');
}

QJsonObject JsonField::object() const {
    if (!m_value.isObject()) {
        refuse(FileProblem::Cause::NotObject);
    }
    return m_value.toObject();
}

JsonField JsonField::member(const QString& key) const {
    JsonField field = child(key);
    if (field.m_value.isUndefined()) {
        field.refuse(FileProblem::Cause::MissingKey);
    }
    return field;
}

std::optional<JsonField> JsonField::optionalMember(const QString& key) const {
    return object().contains(key) ? std::optional(child(key)) : std::nullopt;
}

JsonField JsonField::child(const QString& key) const {
    return JsonField(object().value(key), m_path.isEmpty() ? key : m_path + u'.' + key);
}

FileProblem JsonField::problem(FileProblem::Cause cause, const QString& allowed) const {
    return {.cause = cause, .key = m_path, .value = jsonText(m_value), .allowed = allowed};
}

void JsonField::refuse(FileProblem::Cause cause, const QString& allowed) const {
    throw FileError(problem(cause, allowed));
}

} // namespace gavestan
