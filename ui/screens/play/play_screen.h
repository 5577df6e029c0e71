#pragma once

#include "ui/parts/table_screen.h"
#include "ui/phone/phone_table.h"
#include "ui/screens/play/code_card.h"
#include "ui/screens/play/table_controls.h"
#include "ui/screens/play/undo_dialogs.h"

#include <memory>

namespace gavestan {

/// The table with a game on it. It owns the session, and turns commands and keys into what they mean there.
class PlayScreen : public TableScreen {
    Q_OBJECT

public:
    explicit PlayScreen(const Shell& shell);

    void start(LoadedGame game, const Players& players, std::shared_ptr<const TableMode> mode);
    /// Begins afresh with the same players.
    void restart();
    void stop();

    /// Both are null when no game is on the table.
    GameSession* session() const { return m_session.get(); }
    PlayController* controller() const { return m_controller.get(); }

    Phrase title() const override;
    Players audience() const override { return m_session ? m_session->players() : Players(); }
    std::optional<Player> addressee() const override;
    GoalStandings goals() const override { return m_controller ? m_controller->goals() : GoalStandings(); }
    QList<CommandOffer> commands() override;
    Canvas& keyCanvas() override { return view(); }
    void backOut() override;
    void takeDigit(QKeyEvent& event) override { keyPressEvent(&event); }
    void hideSecrets() override;
    void setCovered(bool isCovered) override;

signals:
    /// The last move has been made, though not yet shown.
    void gameEnded();
    /// It has been shown, or a player has asked to see the ending again.
    void endingWanted();
    void playAgainWanted();
    void hintWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPhones();
    void beginGame();
    void showOffer();
    void followPreferences();
    void followPeople(const Family& before);
    void setReading(Seat seat, const TextPreferences& reading);
    void offerOpenHands();
    void showPlayers();
    void showPhones(std::optional<Seat> chair);
    void changePersonIn(Seat seat);
    void tapPortrait(Seat seat);
    void showPause();
    void saveAs();
    void tellOfFalteringBot(Seat seat);
    void showWhy();
    void explainChosenCard(int row);

    TableControls m_controls{view(), table()};
    std::shared_ptr<const TableMode> m_mode;
    std::unique_ptr<GameSession> m_session;
    std::unique_ptr<PlayController> m_controller;
    std::unique_ptr<Room> m_room;
    std::unique_ptr<UndoDialogs> m_undo;
    std::unique_ptr<PhoneTable> m_phoneTable;
    std::unique_ptr<CodeCard> m_codeCard;
    QPointer<Dialog> m_pause;
    /// Once in a game is enough.
    bool m_hasToldOfABot = false;
};

} // namespace gavestan
