#include "ui/present/file_wording.h"

#include "ui/present/game_ui.h"

#include <QDir>

namespace gavestan {
namespace {

QString excerpt(const QString& text) {
    constexpr int longest = 60;
    return isolated(plainName(text.size() > longest ? text.left(longest) + u'…' : text));
}

QString fileInWords(const QString& path) {
    return isolated(plainName(QFileInfo(path).fileName()));
}

/// The other causes speak of a game, or would not help anybody to mend the file.
bool helpsWithSettings(const FileProblem& problem) {
    using Cause = FileProblem::Cause;
    return problem.cause != Cause::TooLarge && problem.cause != Cause::NotAnObject;
}

} // namespace

QString describe(const FileProblem& problem) {
    using Cause = FileProblem::Cause;
    const QString key = excerpt(problem.key);
    const QString value = excerpt(problem.value);
    const QString allowed = isolated(problem.allowed);
    const QString number = digits(problem.number);
    switch (problem.cause) {
    case Cause::NoSuchFile: return Tr::tr("There is no such file.");
    case Cause::Unreadable: return Tr::tr("The file cannot be read: %1").arg(value);
    case Cause::Unwritable: return Tr::tr("The file cannot be written: %1").arg(value);
    case Cause::TooLarge: return Tr::tr("The file is over 1 MiB, too large to be a game.");
    case Cause::WouldBeTooLarge:
        return Tr::tr("The file would be over 1 MiB, and could not be opened again.");
    case Cause::InUse: return Tr::tr("It is open in another Gavestan window.");
    case Cause::NotASetting: return Tr::tr("Line %1 is not a setting: %2").arg(number, value);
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
    case Cause::WrongDayCount: return Tr::tr("'%1' must list %2 days.").arg(key, allowed);
    case Cause::NotOneForEachSeat: return Tr::tr("'%1' must have one number for each seat.").arg(key);
    case Cause::NoSuchSides:
        return Tr::tr("'%1' must give sides of these sizes in this game: %2.").arg(key, allowed);
    case Cause::SidesMustAlternate:
        return Tr::tr("'%1' must seat partners opposite each other in this game.").arg(key);
    case Cause::SidesWithClovers: return Tr::tr("'%1' does not go with a head start.").arg(key);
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

QString describe(const FileTrouble& trouble) {
    return fileInWords(trouble.path) + u'\n' + describe(trouble.problem);
}

QString describeDamagedGames(const QList<FileTrouble>& troubles) {
    const QString aside = troubles.first().setAsideAs;
    if (troubles.size() == 1) {
        return Tr::tr("One saved game is damaged. It is set aside as %1, and the rest are fine.")
            .arg(pathInWords(aside));
    }
    return Tr::tr("%1 saved games are damaged. They are set aside in %2, and the rest are fine.")
        .arg(digits(troubles.size()), pathInWords(QFileInfo(aside).path()));
}

QString describeGamesLeftOut(const QList<FileTrouble>& troubles) {
    const QString summary =
        troubles.size() == 1
            ? Tr::tr("One saved game cannot be read, and is left as it is. A newer Gavestan may open it.")
            : Tr::tr(
                  "%1 saved games cannot be read, and are left as they are. A newer Gavestan may open them.")
                  .arg(digits(troubles.size()));
    return summary + u'\n' + describe(troubles.first());
}

QString describeSettingsTroubles(const QList<FileTrouble>& troubles) {
    constexpr qsizetype mostCauses = 3;
    const FileTrouble& first = troubles.first();
    QStringList lines{
        first.setAsideAs.isEmpty()
            ? Tr::tr("Some of %1 could not be read. The rest is in use.").arg(pathInWords(first.path))
            : Tr::tr("This file is damaged, and is set aside as %1.").arg(pathInWords(first.setAsideAs))};
    for (const FileTrouble& trouble : troubles.mid(0, mostCauses)) {
        if (helpsWithSettings(trouble.problem)) {
            lines.append(describe(trouble.problem));
        }
    }
    lines.removeDuplicates();
    return lines.join(u'\n');
}

QString describeFailedSave(const QString& folder, const FileProblem& problem) {
    using Cause = FileProblem::Cause;
    if (problem.cause == Cause::NewerVersion) {
        return Tr::
            tr("A newer Gavestan has written the people or the settings in %1, so this one does not change them. You can still play.")
                .arg(pathInWords(folder));
    }
    if (problem.cause == Cause::InUse || problem.cause == Cause::WouldBeTooLarge) {
        return Tr::tr("A file in %1 cannot be saved. You can still play.").arg(pathInWords(folder)) + u'\n' +
               describe(problem);
    }
    return Tr::tr(
               "Games and settings cannot be saved in %1. The disk may be full or read-only. You can still play.")
               .arg(pathInWords(folder)) +
           (problem.value.isEmpty() ? QString() : u'\n' + isolated(problem.value));
}

} // namespace gavestan
