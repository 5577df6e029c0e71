#pragma once

#include "core/session/streaks.h"
#include "ui/play/mode_ui.h"
#include "ui/progress/progress_keeper.h"

namespace gavestan {

/// Ends an ordinary game with its results, and keeps the next one fair.
class FreePlayUi : public QObject, public ModeUi {
    Q_OBJECT

public:
    FreePlayUi(People& people, const ProgressKeeper& progress) : m_people(people), m_progress(progress) {}

    Streaks& streaks() { return m_streaks; }

    std::shared_ptr<const GameMode> mode() const override;
    Phrase title(const GameSession& session) const override;
    void noteResult(const GameSession& session) override;
    LoadedGame freshGame(const GameSession& session) const override;
    void showEnding(PlayScreen& screen) override;
    void playAgain(PlayScreen& screen) override;

signals:
    void replayWanted(const gavestan::Record& finished);
    void reviewWanted(const gavestan::Record& finished);
    void botsStrengthened(const gavestan::Players& players);

private:
    void showMore(PlayScreen& screen);
    void nameGuest(PlayScreen& screen, Seat seat);
    void rebalance(PlayScreen& screen, const Rebalancing& change);
    void playNext(PlayScreen& screen, const Players& players);

    People& m_people;
    const ProgressKeeper& m_progress;
    Streaks m_streaks;
};

} // namespace gavestan
