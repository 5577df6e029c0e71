#include "ui/presenter/record_wording.h"

#include "ui/games.h"

#include <QDir>

namespace gavestan {
namespace {

QString excerpt(const QString& text) {
    constexpr int longest = 60;
    return isolated(plainName(text.size() > longest ? text.left(longest) + u'…' : text));
}

} // namespace

QString describe(const RecordProblem& problem) {
    using Cause = RecordProblem::Cause;
    const QString key = excerpt(problem.key);
    const QString value = excerpt(problem.value);
    const QString allowed = isolated(problem.allowed);
    const QString number = digits(problem.number);
    switch (problem.cause) {
    case Cause::NoSuchFile: return Tr::tr("There is no such file.");
    case Cause::Unreadable: return Tr::tr("The file cannot be read: %1").arg(value);
    case Cause::Unwritable: return Tr::tr("The file cannot be written: %1").arg(value);
    case Cause::TooLarge: return Tr::tr("The file is over 1 MiB, too large to be a game.");
    case Cause::BadEncoding: return Tr::tr("The file is not UTF-8 or UTF-16 text.");
    case Cause::BrokenJson: return Tr::tr("The JSON is broken at line %1: %2").arg(number, value);
    case Cause::NotAnObject: return Tr::tr("The file holds a JSON list, but a game is one JSON object.");
    case Cause::OtherFormat: return Tr::tr("This is not a Gavestan game: its '%1' is %2.").arg(key, value);
    case Cause::NewerVersion:
        return Tr::tr("This game needs a newer Gavestan: its '%1' is %2.").arg(key, value);
    case Cause::UnknownGame: return Tr::tr("'%1' is %2, which is not a game of Gavestan.").arg(key, value);
    case Cause::UnknownOption: return Tr::tr("'%1' is not an option of this game.").arg(key);
    case Cause::MissingKey: return Tr::tr("'%1' is missing.").arg(key);
    case Cause::NotText: return Tr::tr("'%1' must be text, but is %2.").arg(key, value);
    case Cause::NotWholeNumber: return Tr::tr("'%1' must be a whole number, but is %2.").arg(key, value);
    case Cause::NotList: return Tr::tr("'%1' must be a list, but is %2.").arg(key, value);
    case Cause::NotObject: return Tr::tr("'%1' must be a JSON object, but is %2.").arg(key, value);
    case Cause::NotAllowed: return Tr::tr("'%1' is %2, but must be one of: %3").arg(key, value, allowed);
    case Cause::OutOfRange: return Tr::tr("'%1' is %2, outside the range %3.").arg(key, value, allowed);
    case Cause::WrongSeatCount: return Tr::tr("'%1' must list %2 seats for this game.").arg(key, allowed);
    case Cause::WrongDeck: return Tr::tr("'%1' does not hold the cards that were to be shuffled.").arg(key);
    case Cause::RefusedMove:
        return Tr::tr("Move %1 (%2) cannot be made. %3")
            .arg(number, value, uiOf(*problem.kind).wording.refusal(problem.refusal));
    }
    return {};
}

QString pathInWords(const QString& path) {
    return isolated(QDir::toNativeSeparators(path));
}

QString describeSetAside(const QStringList& paths) {
    if (paths.size() == 1) {
        return Tr::tr("One saved game is damaged. It is set aside as %1, and the rest are fine.")
            .arg(pathInWords(paths.first()));
    }
    return Tr::tr("%1 saved games are damaged. They are set aside in %2, and the rest are fine.")
        .arg(digits(paths.size()), pathInWords(QFileInfo(paths.first()).path()));
}

} // namespace gavestan
