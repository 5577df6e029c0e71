#include "core/store/json_keys.h"

#include <QVariant>

namespace gavestan {
namespace {

QString wordIn(const JsonField& field) {
    return field.value().toVariant().toString().trimmed().toLower();
}

} // namespace

JsonKeys::JsonKeys(JsonField object, QList<FileProblem>& problems)
    : m_source(std::move(object)), m_problems(&problems) {}

void JsonKeys::value(const QString& key, const std::function<void(const JsonField&)>& read,
                     const std::function<QJsonValue()>& write) {
    const std::optional<JsonField> field = m_source ? m_source->optionalMember(key) : std::nullopt;
    if (m_source && (!field || field->value().isNull() || field->value() == QString())) {
        return;
    }
    try {
        if (field) {
            read(*field);
        }
        m_values.insert(key, write());
    } catch (const FileError& error) {
        m_problems->append(error.problem());
    }
}

void JsonKeys::group(const QString& key, const std::function<void(JsonKeys&)>& describe) {
    JsonKeys inner;
    if (!isReading()) {
        describe(inner);
    }
    const auto read = [&](const JsonField& field) { describe(inner = JsonKeys(field, *m_problems)); };
    value(key, read,
          [&] { return inner.values().isEmpty() ? QJsonValue(QJsonValue::Undefined) : inner.values(); });
}

void JsonKeys::flag(const QString& key, bool& isOn) {
    const auto read = [&](const JsonField& field) {
        const bool saysOn = QStringList{"true", "on", "yes", "1"}.contains(wordIn(field));
        if (!saysOn && !QStringList{"false", "off", "no", "0"}.contains(wordIn(field))) {
            field.refuse(FileProblem::Cause::NotAllowed, "true, false");
        }
        isOn = saysOn;
    };
    value(key, read, [&] { return isOn; });
}

void JsonKeys::number(const QString& key, int& number, int lowest, int highest) {
    const auto read = [&](const JsonField& field) {
        bool isNumber = false;
        const int written = wordIn(field).toInt(&isNumber);
        if (!isNumber) {
            field.refuse(FileProblem::Cause::NotWholeNumber);
        }
        number = std::clamp(written, lowest, highest);
    };
    value(key, read, [&] { return number; });
}

void JsonKeys::text(const QString& key, QString& text, const QStringList& names) {
    value(key, [&](const JsonField& field) { text = nameIn(field, names); }, [&] { return text; });
}

void JsonKeys::texts(const QString& key, QStringList& texts, const QStringList& names) {
    const auto read = [&](const JsonField& field) {
        QStringList items;
        for (const JsonField& item : field.items()) {
            items.append(nameIn(item, names));
        }
        texts = items;
    };
    value(key, read, [&] { return QJsonArray::fromStringList(texts); });
}

QString JsonKeys::nameIn(const JsonField& field, const QStringList& names) {
    if (!names.isEmpty() && !names.contains(wordIn(field))) {
        field.refuse(FileProblem::Cause::NotAllowed, names.join(", "));
    }
    return names.isEmpty() ? field.text() : wordIn(field);
}

} // namespace gavestan
