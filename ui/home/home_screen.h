#pragma once

#include "ui/home/saved_games.h"
#include "ui/kit/button.h"
#include "ui/kit/cached_drawing.h"
#include "ui/kit/carpet_screen.h"
#include "ui/setup/chair_button.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// Chooses a game, its rules and who sits where, and remembers the choice.
class HomeScreen : public CarpetScreen, public Screen {
    Q_OBJECT

public:
    explicit HomeScreen(const Shell& shell);

    const SetUp& setUp() const { return m_setUp; }
    SavedGames& savedGames() { return m_savedGames; }
    /// Gives each chair the level of the bot in that seat.
    void rememberLevels(const Players& players);
    /// Takes up what has changed about the people, and whether there is a game to continue.
    void refresh();

    Phrase title() const override;
    QList<CommandOffer> commands() const override;
    void run(Command command) override;
    Canvas& keyCanvas() override { return *this; }

signals:
    /// A game is wanted, with this deal or else a random one.
    void playWanted(std::optional<gavestan::DealNumber> deal);
    void lessonWanted();
    void bookWanted();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refreshPeople();
    void setCanContinue(bool canContinue);
    void addGames();
    void addRules();
    void addButtons();
    void addTable();
    void chooseOccupant(Seat chair);
    void chooseHouseRules();
    void change(const std::function<void(SetUp&)>& edit);
    void showSetUp();
    void drawRulesNote(QPainter& painter, const QRectF& bounds) const;

    const Shell& m_shell;
    Settings& m_settings;
    SetUp m_setUp;
    SavedGames m_savedGames{m_shell};
    Button* m_family = nullptr;
    Button* m_booklet = nullptr;
    Button* m_houseRules = nullptr;
    Button* m_continue = nullptr;
    Button* m_play = nullptr;
    Button* m_matchOptions = nullptr;
    Button* m_fewer = nullptr;
    Button* m_more = nullptr;
    CachedDrawing* m_rulesNote = nullptr;
    CachedDrawing* m_teaTable = nullptr;
    PerSeat<ChairButton*> m_chairs;
};

} // namespace gavestan
