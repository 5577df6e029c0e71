#pragma once

#include "ui/words/current_language.h"

#include <QCoreApplication>
#include <QString>

#include <functional>

namespace gavestan {

/// Words that are worked out each time that they are shown, and so follow the language.
using Phrase = std::function<QString()>;

/// Gives a translation context the `phrase` of a text, which lupdate reads as it does `tr`.
template <class Context>
struct Phrases {
    static Phrase phrase(const char* text) {
        return [text] { return Context::tr(text); };
    }

private:
    friend Context;
    Phrases() = default;
};

/// The translation context of everything that is not one game's.
struct Tr : Phrases<Tr> {
    Q_DECLARE_TR_FUNCTIONS(Gavestan)
};

inline QString textOf(const Phrase& phrase) {
    return phrase ? phrase() : QString();
}

/// Writes a number in the digits of the current language.
inline QString digits(qint64 number) {
    return currentLocale().toString(number);
}

/// Keeps text in another script from turning the sentence around it.
inline QString isolated(const QString& text) {
    return QChar(0x2068) + text + QChar(0x2069);
}

} // namespace gavestan
