#pragma once

#include "ui/kit/button.h"
#include "ui/model/preferences.h"
#include "ui/model/win_streaks.h"
#include "ui/screens/log_panel.h"
#include "ui/screens/results_sheet.h"
#include "ui/table/director.h"
#include "ui/table/table_view.h"

#include <QPointer>

#include <functional>
#include <memory>
#include <vector>

namespace gavestan {

/// The table with a game on it: joins the director to the table view, the buttons, the log and the results.
class PlayScreen : public QWidget {
    Q_OBJECT

public:
    explicit PlayScreen(QWidget* parent);
    ~PlayScreen() override;
    Q_DISABLE_COPY_MOVE(PlayScreen)

    void start(std::unique_ptr<GameHost> host);
    void stop();
    /// Whether leaving now would lose a game that somebody is playing.
    bool isInProgress() const;

    void setPreferences(const Preferences& preferences);
    void toggleLog();
    void showLastShowdown();

    /// Null when no game is on the table.
    Director* director() const { return m_director.get(); }
    TableModel& table() { return m_table; }
    AnimationQueue& queue() { return m_queue; }
    TableView& view() const { return *m_view; }

signals:
    void offerChanged();
    void sounded(gavestan::Sound sound);
    void sheetWanted(const std::function<gavestan::Sheet*(QWidget* parent)>& make);
    void homeWanted();
    void botsStrengthened(const gavestan::Cast& cast);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What one of the table's buttons does at the moment. With no action, it is idle.
    struct Control {
        Phrase label;
        QString picture;
        Button::Look look = Button::Look::Main;
        std::function<void()> action{};
    };

    std::vector<Control> controls();
    void showControls();
    void showResults();
    void dismissResults();
    void playAgain();
    void playStrongerBots();
    void openZone(Zone zone);

    TableModel m_table;
    AnimationQueue m_queue{m_table};
    std::unique_ptr<Director> m_director;
    std::unique_ptr<TableView> m_view;
    LogPanel* m_log;
    QPointer<ResultsSheet> m_results;
    std::vector<Button*> m_buttons;
    std::vector<Control> m_controls;
    /// Its choices stay on the buttons while others play, so that nothing flickers.
    std::vector<Choice> m_lastChoices;
    WinStreaks m_streaks;
    bool m_waitAtShowdown = true;
};

} // namespace gavestan
