#pragma once

#include "core/game/random.h"
#include "ui/words/voices.h"

#include <optional>
#include <set>

namespace gavestan {

struct Remark {
    Seat speaker{};
    Phrase words;
};

/// Something that happened to a seat, in everybody's sight.
struct Occasion {
    Seat seat{};
    Cue cue{};
};

/// Decides which bot speaks, and when: a few times in a game, and never the same line twice. It is shown no
/// card, so it can give none away.
class Banter {
public:
    /// Besides what it says on the podium, and when it is tapped.
    static constexpr int mostRemarksOfABot = 3;

    /// Nobody speaks until a game has begun.
    void beginGame(BotSeed seed);
    void setHushed(bool isHushed) { m_isHushed = isHushed; }
    void setMeetings(const Meetings& meetings) { m_meetings = meetings; }

    std::optional<Remark> atTheDeal(const Players& players);
    /// `event` is the number of the event that brought the occasions about.
    std::optional<Remark> about(std::vector<Occasion> occasions, std::size_t event, const Players& players);
    std::optional<Remark> whenTapped(Seat seat, const Players& players);
    /// From the best-placed bot. It is the same each time that it is asked for.
    std::optional<Remark> onThePodium(const Standings& standings, const Players& players) const;

private:
    struct Game {
        BotSeed seed{};
        Random random;
        std::set<const VoiceLine*> said{};
        PerSeat<int> remarks{};
        std::size_t quietUntil = 0;
    };

    bool maySpeak() const { return m_game && !m_isHushed; }
    Seats botsWithMoreToSay(const Players& players) const;
    std::optional<Remark> freshRemark(Seat speaker, Cue cue, const Players& players,
                                      const Player& person = {});
    std::optional<Remark> aboutItsRecord(Seat speaker, const Players& players);

    std::optional<Game> m_game;
    bool m_isHushed = false;
    /// Empty until the record book has been read.
    std::optional<Meetings> m_meetings;
};

} // namespace gavestan
