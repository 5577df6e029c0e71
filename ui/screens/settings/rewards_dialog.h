#pragma once

#include "core/store/settings.h"
#include "ui/kit/dialog.h"
#include "ui/progress/story.h"

#include <QButtonGroup>

namespace gavestan {

/// Chooses the table's carpet and the cards' back, from those that the family has won.
class RewardsDialog : public Dialog {
    Q_OBJECT

public:
    RewardsDialog(Settings& settings, std::vector<Reward> won, QWidget* parent);

private:
    /// `usual` is what the first tile shows, and `chosen` is empty if that one is in use.
    void addRow(const Phrase& heading, const Reward& usual, const std::optional<Reward>& chosen,
                const std::function<void()>& useUsual);

    QList<std::pair<Label*, QButtonGroup*>> m_rows;
    Settings& m_settings;
    std::vector<Reward> m_won;
};

} // namespace gavestan
