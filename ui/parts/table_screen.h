#pragma once

#include "ui/parts/log_panel.h"
#include "ui/shell/shell.h"
#include "ui/table/table_view.h"

#include <memory>

namespace gavestan {

/// The table, its log and its dialogs of cards: what a game in play and a replay have in common.
class TableScreen : public AccessibleWidget, public Screen {
    Q_OBJECT

public:
    explicit TableScreen(const Shell& shell);
    ~TableScreen() override;
    Q_DISABLE_COPY_MOVE(TableScreen)

    void setCovered(bool isCovered) override { m_queue.setPaused(isCovered); }

    TextPreferences reader() const override { return m_table.textPreferences(); }

    const Shell& shell() const { return m_shell; }
    TableModel& table() { return m_table; }
    AnimationQueue& queue() { return m_queue; }
    TableView& view() const { return *m_view; }

protected:
    /// Shows or hides them, whatever the settings say. Empty to follow the settings.
    void overruleReadouts(std::optional<bool> areShown);
    void toggleLog();
    /// False if the log was not open.
    bool closeLog();
    void setGame(const GameUi& game, const Options& options, const Week& week);
    void resizeEvent(QResizeEvent* event) override;

private:
    void applyPreferences();
    void openZone(Zone zone);
    void openTally();
    void openDay(Weather weather);

    const Shell& m_shell;
    TableModel m_table;
    AnimationQueue m_queue{m_table};
    std::unique_ptr<TableView> m_view;
    LogPanel* m_log;
    const GameUi* m_game = nullptr;
    Options m_options;
    std::optional<bool> m_showsReadouts;
};

} // namespace gavestan
