#pragma once

#include "ui/kit/form_dialog.h"
#include "ui/shell/shell.h"
#include "ui/words/player_wording.h"

namespace gavestan {

/// The choices of language for one person, with following the table's first.
Dialog::RadioRow languageOptions(const QString& name, std::optional<Language> chosen,
                                 const std::function<void(std::optional<Language>)>& choose);

enum class Reading : std::uint8_t { Normal, Large, NotYet };

void setReading(TextPreferences& preferences, Reading reading);
Dialog::RadioRow readingOptions(const QString& name, const TextPreferences& now,
                                const std::function<void(Reading)>& choose);
Dialog::RadioRow politenessOptions(const QString& name, bool isPolite,
                                   const std::function<void(bool)>& choose);

/// A row for each person at the table: how they read and, in a game, who plays their chair.
class PlayersDialog : public FormDialog {
    Q_OBJECT

public:
    /// Only in a game can a bot stand in for somebody.
    enum class Moment : std::uint8_t { BeforeAGame, InAGame };

    PlayersDialog(const Players& players, Moment moment, QWidget* parent);

signals:
    void changed(gavestan::Seat seat, const gavestan::Player& player);

private:
    std::vector<RadioRow> optionsOf(Seat seat);
    RadioRow chairOptions(Seat seat);
    void change(Seat seat, const std::function<void(Player&)>& edit);

    Players m_players;
};

/// Opens it if the table has any people, and remembers how they choose to read before it calls `changed`.
void openPlayersDialog(const Shell& shell, const Players& players, PlayersDialog::Moment moment,
                       const std::function<void(Seat, const Player&)>& changed);

} // namespace gavestan
