#include "ui/present/banter.h"

namespace gavestan {
namespace {

constexpr std::size_t eventsBetweenRemarks = 8;

bool hasAVoice(const Player& player) {
    return !linesOf(player.portrait).empty();
}

HeadToHead recordBetween(const std::optional<Meetings>& meetings, const Player& person, const Player& bot) {
    const std::optional<Character> character = characterWith(bot.portrait);
    return meetings && character ? meetings->between(person, *character) : HeadToHead();
}

std::vector<const VoiceLine*> linesFor(const Player& bot, Cue cue) {
    std::vector<const VoiceLine*> lines;
    for (const VoiceLine& line : linesOf(bot.portrait)) {
        if (line.cue == cue) {
            lines.push_back(&line);
        }
    }
    return lines;
}

Cue cueFor(const HeadToHead& persons) {
    if (persons.games() == 0) {
        return Cue::Strangers;
    }
    if (persons.ahead == persons.behind) {
        return Cue::Level;
    }
    return persons.ahead > persons.behind ? Cue::Behind : Cue::Ahead;
}

} // namespace

void Banter::beginGame(BotSeed seed) {
    m_game = Game{seed, {static_cast<std::uint64_t>(seed)}};
}

std::optional<Remark> Banter::atTheDeal(const Players& players) {
    const Seats bots = botsWithMoreToSay(players);
    if (bots.empty()) {
        return std::nullopt;
    }
    const Seat speaker = m_game->random.pick(bots);
    ++m_game->remarks[speaker];
    const auto record = m_game->random.oneIn(2) ? aboutItsRecord(speaker, players) : std::nullopt;
    return record ? record : freshRemark(speaker, Cue::Deal, players);
}

std::optional<Remark> Banter::about(std::vector<Occasion> occasions, std::size_t event,
                                    const Players& players) {
    const Seats bots = botsWithMoreToSay(players);
    if (bots.empty() || event < m_game->quietUntil) {
        return std::nullopt;
    }
    m_game->random.shuffle(std::span(occasions));
    for (const auto& [seat, cue] : occasions) {
        std::optional<Remark> remark;
        // A bold move is common, and would use up all that a bot has to say.
        if (bots.contains(seat) && (cue != Cue::Bold || m_game->random.oneIn(3))) {
            remark = freshRemark(seat, cue, players);
        } else if (players[seat].isPerson() && (cue == Cue::Triumph || cue == Cue::Setback)) {
            remark = freshRemark(m_game->random.pick(bots), cue == Cue::Triumph ? Cue::Praise : Cue::Sympathy,
                                 players, players[seat]);
        }
        if (remark) {
            ++m_game->remarks[remark->speaker];
            m_game->quietUntil = event + eventsBetweenRemarks;
            return remark;
        }
    }
    return std::nullopt;
}

std::optional<Remark> Banter::whenTapped(Seat seat, const Players& players) {
    if (!maySpeak() || !hasAVoice(players[seat])) {
        return std::nullopt;
    }
    std::optional<Remark> remark = m_game->random.oneIn(3) ? aboutItsRecord(seat, players) : std::nullopt;
    remark = remark ? remark : freshRemark(seat, Cue::Tap, players);
    return remark ? remark : aboutItsRecord(seat, players);
}

std::optional<Remark> Banter::onThePodium(const Standings& standings, const Players& players) const {
    for (const Seat seat : maySpeak() ? inRankOrder(standings, players.seatCount()) : Seats()) {
        if (hasAVoice(players[seat])) {
            Random random{static_cast<std::uint64_t>(m_game->seed)};
            return Remark{seat, spoken(*random.pick(linesFor(
                                    players[seat], hasWon(standings, seat) ? Cue::Won : Cue::Lost)))};
        }
    }
    return std::nullopt;
}

Seats Banter::botsWithMoreToSay(const Players& players) const {
    Seats bots;
    for (const Seat seat : allSeats(players.seatCount())) {
        if (maySpeak() && hasAVoice(players[seat]) && m_game->remarks[seat] < mostRemarksOfABot) {
            bots.push_back(seat);
        }
    }
    return bots;
}

std::optional<Remark> Banter::freshRemark(Seat speaker, Cue cue, const Players& players,
                                          const Player& person) {
    std::vector<const VoiceLine*> lines = linesFor(players[speaker], cue);
    std::erase_if(lines, [this](const VoiceLine* line) { return m_game->said.contains(line); });
    if (lines.empty()) {
        return std::nullopt;
    }
    const VoiceLine* line = m_game->random.pick(lines);
    m_game->said.insert(line);
    return Remark{speaker, spoken(*line, person, recordBetween(m_meetings, person, players[speaker]))};
}

std::optional<Remark> Banter::aboutItsRecord(Seat speaker, const Players& players) {
    const Seats people = without(players.peoplesChairs(), players.sides().partyOf(speaker));
    if (!m_meetings || people.empty()) {
        return std::nullopt;
    }
    const Player& person = players[m_game->random.pick(people)];
    return freshRemark(speaker, cueFor(recordBetween(m_meetings, person, players[speaker])), players, person);
}

} // namespace gavestan
