#pragma once

#include "ui/shell/shell.h"

namespace gavestan {

/// The home screen's ways back into a saved game: Continue, and the list from which one is taken up or thrown
/// away.
class SavedGames : public QObject {
    Q_OBJECT

public:
    explicit SavedGames(const Shell& shell) : m_shell(shell) {}

    /// Finds the game for Continue to show. It stays that one, whatever another copy of the program plays.
    std::optional<Record> offerLatest();
    void continueOffered();
    /// The list also leads to a file, and through `askForDeal` to a deal number.
    void showList(const std::function<void()>& askForDeal);

signals:
    /// A game that is over goes to the table too, for its results and the rest of its match.
    void chosen(const gavestan::Record& record);
    void changed();

private:
    void askAbout(const UnfinishedGame& game, const Phrase& description);

    const Shell& m_shell;
    /// The path of its autosave.
    QString m_offered;
};

} // namespace gavestan
