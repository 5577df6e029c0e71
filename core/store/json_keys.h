#pragma once

#include "core/records/json_field.h"

#include <functional>

namespace gavestan {

/// Ties each key of a JSON object to a variable, so that one list of them serves to read, check and write a
/// file. What a person might type for a value, such as "off" or "40", means what it says.
class JsonKeys {
public:
    using Names = std::span<const std::string_view>;

    /// For writing.
    JsonKeys() = default;
    /// For reading. A value that is null or empty leaves its variable as it is, and so does one that makes no
    /// sense.
    JsonKeys(JsonField object, QList<FileProblem>& problems);

    bool isReading() const { return m_source.has_value(); }
    /// Every value or, when reading, those that made sense, each in its proper type.
    const QJsonObject& values() const { return m_values; }
    /// For an object whose keys are ids: those that are read, or else those that are `known`.
    QStringList idsOr(const QStringList& known) const { return m_source ? m_source->object().keys() : known; }

    /// `read` throws `FileError`.
    void value(const QString& key, const std::function<void(const JsonField&)>& read,
               const std::function<QJsonValue()>& write);
    void group(const QString& key, const std::function<void(JsonKeys&)>& describe);
    void flag(const QString& key, bool& isOn);
    /// One out of range becomes the nearest that is allowed.
    void number(const QString& key, int& number, int lowest, int highest);
    /// With no `names`, it may be any text.
    void text(const QString& key, QString& text, const QStringList& names = {});
    void texts(const QString& key, QStringList& texts, const QStringList& names = {});

    template <class Enum>
    void choice(const QString& key, std::optional<Enum>& chosen, Names names) {
        value(
            key,
            [&](const JsonField& field) { chosen = named<Enum>(names, nameIn(field, toQStringList(names))); },
            [&] { return chosen ? toQString(nameOf(names, *chosen)) : QJsonValue(); });
    }

    template <class Enum>
    void choice(const QString& key, Enum& chosen, Names names) {
        std::optional<Enum> some = chosen;
        choice(key, some, names);
        chosen = *some;
    }

    static QString nameIn(const JsonField& field, const QStringList& names);

private:
    std::optional<JsonField> m_source;
    QList<FileProblem>* m_problems = nullptr;
    QJsonObject m_values;
};

template <class Contents>
struct ReadJson {
    Contents contents;
    /// The values of the file that made sense, and what is wrong with the others.
    QJsonObject values{};
    QList<FileProblem> problems{};
};

} // namespace gavestan
