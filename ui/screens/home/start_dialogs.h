#pragma once

#include "core/store/set_up.h"
#include "ui/shell/game_files.h"

// The home screen's other ways to begin.
namespace gavestan {

/// The unfinished games, and the ways to a file and to a deal number.
class OpenDialog : public Dialog {
    Q_OBJECT

public:
    OpenDialog(const QList<UnfinishedGame>& games, const Family& family, QWidget* parent);

signals:
    void gameChosen(const gavestan::UnfinishedGame& game, const gavestan::Phrase& description);
    void fileWanted();
    void dealWanted();
};

/// Asks for a deal number, to be played at the table that the home screen has set.
class DealDialog : public Dialog {
    Q_OBJECT

public:
    DealDialog(const SetUp& setUp, const std::function<void(DealNumber)>& play, QWidget* parent);
};

} // namespace gavestan
