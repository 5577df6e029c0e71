#include "core/store/settings_ini.h"

#include "core/store/json_file.h"
#include "core/store/whole_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gavestan {
namespace {

/// Undoes what `QSettings` does to text: quotes around it, a backslash before `\` and `"`, and a first `@`
/// doubled.
QString unquoted(QStringView written) {
    if (written.size() > 1 && written.startsWith(u'"') && written.endsWith(u'"')) {
        written = written.sliced(1).chopped(1);
    }
    QString text;
    for (qsizetype at = written.startsWith(u"@@") ? 1 : 0; at < written.size(); ++at) {
        const QStringView rest = written.sliced(at);
        at += rest.startsWith(uR"(\\)") || rest.startsWith(uR"(\")") ? 1 : 0;
        text.append(written[at]);
    }
    return text;
}

QJsonValue iniValue(const QStringList& path, const QString& written) {
    const QString text = unquoted(written);
    if (path == QStringList{"table", "chairs"} || path == QStringList{"table", "levels"}) {
        return QJsonArray::fromStringList(QString(text).remove(u' ').split(u','));
    }
    const QJsonDocument houseRules = QJsonDocument::fromJson(path.first() == u"rules" ? text.toUtf8() : "");
    return houseRules.isObject() ? QJsonValue(houseRules.object()) : text;
}

QJsonObject nested(const QStringList& path, QJsonValue value) {
    for (qsizetype depth = path.size(); depth-- > 0;) {
        value = QJsonObject{{path.at(depth), value}};
    }
    return value.toObject();
}

} // namespace

SettingsIni parseSettingsIni(const QByteArray& bytes) {
    SettingsIni ini;
    QStringDecoder decoder(markedEncoding(bytes), QStringConverter::Flag::Stateless);
    const QStringList lines = QString(decoder(bytes)).split(u'\n');
    if (decoder.hasError()) {
        ini.problems.append({.cause = FileProblem::Cause::BadEncoding});
    }

    constexpr qsizetype deepestKey = 3; // people/ID/name
    QString section;
    for (qsizetype number = 1; number <= lines.size(); ++number) {
        const QString line = lines.at(number - 1).trimmed();
        const qsizetype equals = line.indexOf(u'=');
        const QStringList path = QString(section + u'/' + line.left(equals).trimmed())
                                     .replace(u'\\', u'/')
                                     .split(u'/', Qt::SkipEmptyParts);
        if (line.isEmpty() || line.startsWith(u';') || line.startsWith(u'#') ||
            (decoder.hasError() && line.contains(QChar::ReplacementCharacter))) {
            continue;
        }
        if (line.startsWith(u'[') && line.endsWith(u']')) {
            section = line.sliced(1).chopped(1).trimmed();
            section = section.compare(u"General", Qt::CaseInsensitive) == 0 ? QString() : section;
        } else if (equals > 0 && !path.isEmpty() && path.size() <= deepestKey) {
            const QJsonValue value = iniValue(path, line.sliced(equals + 1).trimmed());
            ini.settings = mergeJson({}, nested(path, value), ini.settings);
        } else {
            ini.problems.append({.cause = FileProblem::Cause::NotASetting, .value = line, .number = number});
        }
    }
    ini.settings.remove("version");
    ini.people.insert("people", ini.settings.take("people"));
    return ini;
}

} // namespace gavestan
