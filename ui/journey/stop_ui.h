#pragma once

#include "ui/play/mode_ui.h"
#include "ui/progress/story.h"

namespace gavestan {

/// A game at one of the Journey's stops, on the table.
class StopUi : public QObject, public ModeUi {
    Q_OBJECT

public:
    static LoadedGame freshGameAt(const Stop& stop, const Players& players);

    std::shared_ptr<const GameMode> mode() const override;
    Phrase title(const GameSession& session) const override;
    LoadedGame freshGame(const GameSession& session) const override;
    void showEnding(PlayScreen& /*screen*/) override { emit endingWanted(); }
    void playAgain(PlayScreen& screen) override;

signals:
    void endingWanted();
};

} // namespace gavestan
