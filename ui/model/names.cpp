#include "ui/model/names.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace gavestan {

QString plainName(const QString& name) {
    static const QRegularExpression controls(QStringLiteral(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])"));
    return QString(name).replace(controls, " ").simplified();
}

QString shortened(const QString& name) {
    if (name.size() <= longestName) {
        return name;
    }
    constexpr int longestCharacter = 12; // an emoji of a whole family
    const QString start = name.left(qsizetype{longestName} * longestCharacter);
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, start);
    for (int count = 0; count < longestName && characters.position() < start.size(); ++count) {
        characters.toNextBoundary();
    }
    return start.left(characters.position());
}

QString comparableName(const QString& name) {
    QString key = plainName(name).normalized(QString::NormalizationForm_KC).toCaseFolded();
    key.removeIf([](QChar letter) { return letter.isSpace() || letter.category() == QChar::Other_Format; });
    return key.replace(u'ي', u'ی').replace(u'ى', u'ی').replace(u'ك', u'ک');
}

QString personIdFor(const QString& name) {
    const QByteArray digest =
        QCryptographicHash::hash(comparableName(name).toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(digest.first(16).toHex());
}

} // namespace gavestan
