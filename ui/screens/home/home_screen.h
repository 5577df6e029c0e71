#pragma once

#include "ui/kit/plain_drawing.h"
#include "ui/parts/traveller.h"
#include "ui/progress/progress_keeper.h"
#include "ui/screens/home/home_buttons.h"
#include "ui/screens/home/saved_games.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// The first screen: doors to a new game, the Journey and the puzzles, and the ways to a saved one, a lesson
/// and the record book.
class HomeScreen : public Canvas, public Screen {
    Q_OBJECT

public:
    HomeScreen(const Shell& shell, const ProgressKeeper& progress);

    SavedGames& savedGames() { return m_savedGames; }
    /// Finds out whether there is a game to continue.
    void refresh();

    Phrase title() const override { return {}; }
    QColor barColour() const override;
    TextPreferences reader() const override;
    QList<CommandOffer> commands() override { return {{Command::OpenGame}}; }
    Canvas& keyCanvas() override { return *this; }

signals:
    void setUpWanted();
    void journeyWanted();
    void puzzlesWanted();
    void lessonWanted();
    void bookWanted();
    void companyWanted();

protected:
    void arrange() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showProgress();

    const Shell& m_shell;
    const ProgressKeeper& m_progress;
    SavedGames m_savedGames{m_shell};
    PlainDrawing* m_scene;
    PlayDoor* m_door = new PlayDoor(this);
    SideDoor* m_journey = new SideDoor(SideDoor::To::Journey, this);
    SideDoor* m_puzzles = new SideDoor(SideDoor::To::Puzzles, this);
    ContinueButton* m_continue = new ContinueButton(this);
    TravellerButton* m_company = new TravellerButton("choice-rename", this);
    Button* m_learn;
    Button* m_book;
};

} // namespace gavestan
