#pragma once

#include "ui/model/preferences.h"
#include "ui/model/win_streaks.h"
#include "ui/screens/log_panel.h"
#include "ui/screens/results_sheet.h"
#include "ui/screens/table_controls.h"

#include <QPointer>

#include <functional>
#include <memory>

namespace gavestan {

/// The table with a game on it: joins the director to the table view, the controls, the log and the results.
class PlayScreen : public Landmark {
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
    /// Closes the log, or leaves a showdown that is being shown again. False if there is neither.
    bool backOut();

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
    void showResults();
    void dismissResults();
    void playAgain();
    void playStrongerBots();
    void openZone(Zone zone);
    void openUnseen();

    TableModel m_table;
    AnimationQueue m_queue{m_table};
    std::unique_ptr<Director> m_director;
    std::unique_ptr<TableView> m_view;
    TableControls m_controls{*m_view, m_table, m_queue};
    LogPanel* m_log;
    QPointer<ResultsSheet> m_results;
    WinStreaks m_streaks;
    Preferences m_preferences;
};

} // namespace gavestan
