#pragma once

#include "core/store/preferences.h"
#include "ui/play/log_panel.h"
#include "ui/table/table_view.h"

#include <functional>
#include <memory>

namespace gavestan {

class Dialog;

/// The table, its log and its dialogs of cards: what a game in play and a replay have in common.
class TableScreen : public AccessibleWidget {
    Q_OBJECT

public:
    explicit TableScreen(QWidget* parent);
    ~TableScreen() override;
    Q_DISABLE_COPY_MOVE(TableScreen)

    virtual void setPreferences(const Preferences& preferences);
    void toggleLog();
    /// Closes whatever is open over the table. False if nothing is.
    virtual bool backOut();

    TableModel& table() { return m_table; }
    AnimationQueue& queue() { return m_queue; }
    TableView& view() const { return *m_view; }

signals:
    void sounded(gavestan::Sound sound);
    void dialogWanted(const std::function<gavestan::Dialog*(QWidget* parent)>& make);

protected:
    void setGame(const GameUi& game, const Options& options);
    void resizeEvent(QResizeEvent* event) override;

private:
    void openZone(Zone zone);
    void openUnseen();

    TableModel m_table;
    AnimationQueue m_queue{m_table};
    std::unique_ptr<TableView> m_view;
    LogPanel* m_log;
    const Presenter* m_presenter = nullptr;
};

} // namespace gavestan
