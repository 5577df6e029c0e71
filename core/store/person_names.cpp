#include "core/store/person_names.h"

#include <QTextBoundaryFinder>

namespace gavestan {
namespace {

bool isWithin(QChar character, char16_t first, char16_t last) {
    return character >= first && character <= last;
}

/// A tatweel only stretches a word, and vowel marks are written or left out at will. Madda and hamza are not
/// among them: they make other letters. Nor are the marks of other scripts.
bool isOrnament(QChar character) {
    const bool isArabicMark = character.isMark() && isWithin(character, 0x0600, 0x08FF);
    const bool isVariationSelector = isWithin(character, 0xFE00, 0xFE0F);
    return character == u'ـ' || isVariationSelector || (isArabicMark && !isWithin(character, 0x0653, 0x0655));
}

/// The one that stands for all the characters that are drawn as this is.
QString usualForm(QChar character) {
    switch (character.unicode()) {
    case u'ي':
    case u'ى': return QStringLiteral("ی");
    case u'ك':
    case u'ڪ': return QStringLiteral("ک");
    case u'ە':
    case u'ہ':
    case u'ھ': return QStringLiteral("ه");
    case u'ۀ':
    case u'ۂ': return QStringLiteral("هٔ");
    default: return character.isDigit() ? QString::number(character.digitValue()) : QString(character);
    }
}

} // namespace

bool isControl(QChar character) {
    return character.category() == QChar::Other_Control || isWithin(character, 0x2028, 0x202E) ||
           isWithin(character, 0x2066, 0x2069);
}

QString plainName(QString name) {
    std::ranges::replace_if(name, isControl, QChar(u' '));
    return name.simplified();
}

QString shortened(const QString& name, int length) {
    if (name.size() <= length) {
        return name;
    }
    constexpr int longestCharacter = 12; // an emoji of a whole family
    const QString start = name.left(qsizetype{length} * longestCharacter);
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, start);
    for (int count = 0; count < length && characters.position() < start.size(); ++count) {
        characters.toNextBoundary();
    }
    return start.left(characters.position());
}

QString comparableName(const QString& name) {
    QString key = plainName(name).normalized(QString::NormalizationForm_KC).toCaseFolded();
    key.removeIf([](QChar letter) { return letter.isSpace() || letter.category() == QChar::Other_Format; });
    if (!std::ranges::all_of(key, isOrnament)) {
        key.removeIf(isOrnament);
    }
    QString usual;
    for (const QChar character : key.normalized(QString::NormalizationForm_C)) {
        usual += usualForm(character);
    }
    return usual.replace(QStringLiteral("یٔ"), QStringLiteral("ئ"));
}

} // namespace gavestan
