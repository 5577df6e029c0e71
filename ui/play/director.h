#pragma once

#include "ui/play/game_host.h"
#include "ui/present/guidance.h"
#include "ui/present/hot_seat.h"
#include "ui/present/narration.h"
#include "ui/table/animation_queue.h"

#include <QObject>

#include <memory>
#include <optional>
#include <vector>

namespace gavestan {

/// Runs one game at the table. Each time the queue settles it finds the next move, from a bot, from the
/// rules, or by asking a person, and has the events of that move acted out.
class Director : public QObject {
    Q_OBJECT

public:
    /// In a lesson the host has rehearsed that lesson, and only its moves are accepted.
    enum class Occasion : std::uint8_t { Game, Lesson };

    Director(std::unique_ptr<GameHost> host, Occasion occasion, TableModel& table, AnimationQueue& queue,
             const Preferences& preferences);

    /// Deals, or lays out a game that has already begun.
    void start();

    const GameHost& host() const { return *m_host; }
    const GameUi& game() const { return m_game; }
    bool isLesson() const { return m_occasion == Occasion::Lesson; }
    /// The game as the table shows it.
    Narration narration() const { return narrationFor(m_hotSeat.viewpoint()); }

    void setPreferences(const Preferences& preferences);
    /// For a new way of reading, or for a bot that takes over a person's chair or gives it back.
    void setPlayer(Seat seat, const Player& player);

    /// Whoever else must agree has done so.
    void undo(Seat person);
    void redo();

    /// The person who must ask for their cards before they are shown.
    std::optional<Seat> awaitedPerson() const { return m_awaited; }
    void handOver();
    /// Puts a hand back behind its handover, for when others may come to the screen.
    void hideHand();

    /// Whether a person is being asked for a move.
    bool isAsking() const { return m_asked.has_value(); }
    /// What they are asked, given the cards that they have chosen.
    Question question() const;
    /// Makes the choice, or says why not.
    void answer(std::size_t choice);
    /// A card was dragged to a zone, or tapped and then the zone.
    void bring(int cardRow, Zone target);

    bool canHint() const { return m_asked && !isLesson(); }
    void askForHint();
    /// What the lesson or a hint says just now, if anything.
    std::optional<Guidance> guidance() const;

    /// A person alone with bots may take back the cards that are still to be played for them.
    bool canCancelQueued() const;
    void cancelQueued();

    bool canShowAgain() const { return m_hasHadShowdown && !isLesson() && !m_table.isShowdown(); }
    bool isShowingAgain() const { return m_showingAgain; }
    void showLastShowdown();

signals:
    /// What a person can do has changed.
    void offerChanged();
    /// It has become a person's turn.
    void personCalled();
    void finished();

private:
    Narration narrationFor(Viewpoint viewpoint) const {
        return {m_game, m_host->players(), m_host->view(viewpoint)};
    }
    void layTable(const TablePicture& picture);
    void layTableAtRest();
    void resumeWith(Sharing sharing);
    void resumeElsewhere();
    void advance();
    void actLastShowdown();
    void callBot(Seat seat, Level level);
    void callPerson(Seat seat);
    void ask(Seat seat);
    void showHint(const Advice& advice);
    void chooseCardsFor(Seat seat, const std::vector<AnyMove>& moves);
    void stopAsking();
    void play(const std::vector<AnyMove>& moves);
    void showAids();

    std::unique_ptr<GameHost> m_host;
    Occasion m_occasion;
    const GameUi& m_game;
    TableModel& m_table;
    AnimationQueue& m_queue;
    HotSeat m_hotSeat;

    std::optional<Seat> m_awaited;
    std::optional<Seat> m_asked;
    /// A bot's answer, or a forced move, which waits for the table to settle.
    std::optional<AnyMove> m_decided;
    std::optional<Advice> m_hint;
    std::size_t m_eventsShown = 0;
    bool m_botIsThinking = false;
    bool m_hasHadShowdown = false;
    bool m_showingAgain = false;
    bool m_showdownWanted = false;
    bool m_waitAtShowdown;
};

} // namespace gavestan
