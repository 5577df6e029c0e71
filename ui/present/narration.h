#pragma once

#include "ui/present/game_ui.h"

#include <memory>
#include <vector>

namespace gavestan {

/// Joins a game's steps to its sentences, for one view of one table.
class Narration {
public:
    /// It calls a `reader` "you".
    Narration(const GameUi& game, Players players, std::shared_ptr<const AnyView> view,
              std::optional<Seat> reader = {});

    const AnyView& view() const { return *m_view; }

    const Players& players() const { return m_players; }
    /// Where the playhead is once all has been acted out.
    Playhead end() const { return {m_view->eventCount, 0}; }

    /// The table at rest.
    TablePicture picture() const;
    /// The table as it was just before an event.
    TablePicture pictureBefore(std::size_t event) const;

    std::vector<Phrase> sentences() const;
    Phrase latestSentence() const;
    /// Whose turn it is, or who won.
    Phrase prompt() const;
    Phrase forcedMove() const;

    /// Acts out events again, without adding to the log.
    Steps recap(EventRange events) const;
    /// Acts out the events from `first` on, logs them, and brings the table to rest.
    Steps from(std::size_t first) const;

private:
    Phrase sentenceFor(std::size_t event) const;
    Steps actOut(std::size_t event) const;
    Step closingStep() const;

    const GameUi* m_game;
    Players m_players;
    std::shared_ptr<const AnyView> m_view;
    std::optional<Seat> m_reader;
};

} // namespace gavestan
