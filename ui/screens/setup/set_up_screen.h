#pragma once

#include "ui/kit/cached_drawing.h"
#include "ui/kit/carpet_screen.h"
#include "ui/phone/chairs.h"
#include "ui/progress/progress_keeper.h"
#include "ui/screens/setup/chair_button.h"
#include "ui/screens/setup/game_tile.h"
#include "ui/screens/setup/sheet_row.h"
#include "ui/screens/setup/sides_choice.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// Chooses a game, its rules and who sits where, and remembers the choice.
class SetUpScreen : public CarpetScreen, public Screen {
    Q_OBJECT

public:
    SetUpScreen(const Shell& shell, const ProgressKeeper& progress);

    const SetUp& setUp() const { return m_setUp; }
    /// Changes the set-up, and remembers it.
    void change(const std::function<void(SetUp&)>& edit);
    /// Whoever had no room at the game before gets a chair.
    void chooseGame(const GameKind& game);
    /// Gives each chair the level of the bot in that seat.
    void rememberLevels(const Players& players);
    /// Takes up what has changed about the people.
    void refresh();

    Phrase title() const override;
    TextPreferences reader() const override;
    QList<CommandOffer> commands() override;
    void backOut() override;
    Canvas& keyCanvas() override { return *this; }

signals:
    void playWanted();

protected:
    void arrange() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void seatCompany();
    void addChoices();
    void addTable();
    void arrangeChoices(QRectF column);
    void arrangeTable(const QRectF& room);
    SetUpChange changer();
    void play();
    void chooseTerms();
    void choosePerson(Seat chair);
    void chooseAnimal(Seat chair);
    void showPhones(std::optional<Seat> chair);
    void showSetUp();

    const Shell& m_shell;
    const ProgressKeeper& m_progress;
    Settings& m_settings;
    SetUp m_setUp;
    Chairs m_phoneChairs{m_shell.phones, [this] { return playersAt(m_setUp); }};
    QList<GameTile*> m_games;
    SheetRow* m_sides = nullptr;
    SheetRow* m_weather = nullptr;
    SheetRow* m_terms = nullptr;
    Button* m_play = nullptr;
    CachedDrawing* m_teaTable = nullptr;
    Button* m_fewer = nullptr;
    Button* m_more = nullptr;
    Button* m_shuffle = nullptr;
    PerSeat<ChairButton*> m_chairs;
    PerSeat<BannerButton*> m_banners;
};

} // namespace gavestan
