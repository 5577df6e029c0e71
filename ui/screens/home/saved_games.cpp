#include "ui/screens/home/saved_games.h"

#include "ui/present/file_wording.h"
#include "ui/screens/home/start_dialogs.h"

namespace gavestan {

std::optional<Record> SavedGames::offerLatest() {
    const QList<UnfinishedGame> games = m_shell.files.unfinished();
    const bool hasOne = !games.isEmpty() && !games.first().isInUse;
    m_offered = hasOne ? games.first().path : QString();
    return hasOne ? std::optional(games.first().record) : std::nullopt;
}

void SavedGames::continueOffered() {
    const QList<UnfinishedGame> games = m_shell.files.unfinished();
    const auto game = std::ranges::find(games, m_offered, &UnfinishedGame::path);
    if (game != games.end() && !game->isInUse) {
        emit chosen(game->record);
    } else { // another copy of the program has taken it
        emit changed();
    }
}

void SavedGames::showList(const std::function<void()>& askForDeal) {
    m_shell.files.keeper().finishSaving();
    const UnfinishedGames found = findUnfinishedGames(m_shell.files.keeper().folder());
    const auto* dialog = m_shell.dialogs.open<OpenDialog>(found.games, m_shell.settings.people().family());
    connect(dialog, &OpenDialog::gameChosen, this, &SavedGames::askAbout);
    connect(dialog, &OpenDialog::fileWanted, m_shell.actions[Command::OpenFile], &QAction::trigger);
    connect(dialog, &OpenDialog::dealWanted, this, askForDeal);
    m_shell.files.tellOfGames(found.troubles, GameFiles::Telling::Everything);
}

void SavedGames::askAbout(const UnfinishedGame& game, const Phrase& description) {
    if (game.isInUse) {
        m_shell.dialogs.tell(Tr::phrase("Saved games"), [description] {
            return description() + u'\n' + describe(FileProblem{FileProblem::Cause::InUse});
        });
        return;
    }
    const auto goOn = [this, path = game.path] {
        if (const auto saved = m_shell.files.read(path)) {
            emit chosen(saved->record);
        }
    };
    const auto message = [description, endsStreak = game.holdsStreaks()] {
        return description() +
               (endsStreak ? u'\n' + Tr::tr("Throwing it away ends a run of wins.") : QString());
    };
    m_shell.dialogs.ask({Tr::phrase("Go on with this game?"),
                         message,
                         {{"go-on", Tr::phrase("Continue"), "choice-resume", goOn},
                          {"discard", Tr::phrase("Throw it away"), "choice-remove",
                           [this, game] { m_shell.files.throwAway(game); }},
                          Dialog::cancel()}});
}

} // namespace gavestan
