#pragma once

#include "core/store/settings.h"
#include "ui/kit/button.h"
#include "ui/kit/cached_drawing.h"
#include "ui/kit/carpet_screen.h"
#include "ui/setup/chair_button.h"

namespace gavestan {

/// Chooses a game, its rules and who sits where, and remembers the choice.
class HomeScreen : public CarpetScreen {
    Q_OBJECT

public:
    HomeScreen(Settings& settings, QWidget* parent);

    const SetUp& setUp() const { return m_setUp; }
    /// Gives each chair the level of the bot in that seat.
    void rememberLevels(const Players& players);
    /// Takes up what has changed about the people in the chairs.
    void refreshPeople();
    void setCanContinue(bool canContinue);

signals:
    /// With no deal number, any deal.
    void playWanted(std::optional<gavestan::DealNumber> deal);
    void continueWanted();
    void lessonWanted();
    void bookWanted();

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addGames();
    void addRules();
    void addButtons();
    void addTable();
    void chooseOccupant(Seat chair);
    void chooseHouseRules();
    void change(const std::function<void(SetUp&)>& edit);
    void showSetUp();
    void drawRulesNote(QPainter& painter, const QRectF& bounds) const;

    Settings& m_settings;
    SetUp m_setUp;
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
