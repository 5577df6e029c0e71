#pragma once

#include "ui/home/home_buttons.h"
#include "ui/home/saved_games.h"
#include "ui/kit/cached_drawing.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// The first screen: a door to a new game, and the ways to a saved one, a lesson and the record book.
class HomeScreen : public Canvas, public Screen {
    Q_OBJECT

public:
    explicit HomeScreen(const Shell& shell);

    SavedGames& savedGames() { return m_savedGames; }
    /// Finds out whether there is a game to continue.
    void refresh();

    Phrase title() const override { return {}; }
    QColor barColour() const override;
    TextPreferences reader() const override;
    QList<CommandOffer> commands() const override { return {{Command::OpenGame}}; }
    Canvas& keyCanvas() override { return *this; }

signals:
    void setUpWanted();
    void lessonWanted();
    void bookWanted();

protected:
    void arrange() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Shell& m_shell;
    SavedGames m_savedGames{m_shell};
    CachedDrawing* m_scene;
    PlayDoor* m_door = new PlayDoor(this);
    ContinueButton* m_continue = new ContinueButton(this);
    Button* m_learn;
    Button* m_book;
};

} // namespace gavestan
