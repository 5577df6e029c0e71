#include "ui/present/narration.h"

#include <iterator>

namespace gavestan {
namespace {

Seats litSeats(const AnyView& view) {
    return view.toMove ? Seats{*view.toMove} : winners(view.standings);
}

/// Gives the bots their faces, and now and then one of them a remark.
void addReactions(Step& step, const Players& players, Random& random) {
    bool hasSpoken = false;
    for (const Reaction& reaction : std::vector(step.reactions())) {
        if (players[reaction.seat].isPerson()) {
            continue;
        }
        const bool speaks = !hasSpoken && !reaction.remarks.empty() && random.oneIn(3);
        hasSpoken = hasSpoken || speaks;
        step.change([seat = reaction.seat, mood = reaction.mood,
                     remark = speaks ? random.pick(reaction.remarks) : Phrase()](TableModel& table) {
            table.seats().react(seat, mood, remark);
        });
    }
}

/// Puts the sentence among its event's steps, where the first of them wants it.
void addSentence(Steps& steps, const Phrase& sentence) {
    const Step::Telling telling = steps.empty() ? Step::Telling::AloudAfter : steps.front().telling();
    Step tell;
    if (telling == Step::Telling::AloudAfter) {
        tell.change([sentence](TableModel& table) { table.sayAloud(sentence); });
    } else {
        tell.change([sentence, subject = steps.front().subject()](TableModel& table) {
            table.sayOf(subject, sentence);
        });
    }
    steps.insert(telling == Step::Telling::Before ? steps.begin() : steps.end(), tell);
}

} // namespace

Narration::Narration(const GameUi& game, Players players, std::shared_ptr<const AnyView> view)
    : m_game(&game), m_players(std::move(players)), m_view(std::move(view)) {}

TablePicture Narration::picture() const {
    TablePicture picture = m_game->presenter.picture(*m_view);
    for (const Seat seat : litSeats(*m_view)) {
        picture.seats[seat].lit = true;
        picture.seats[seat].crowned = m_view->isOver() && soleWinner(m_view->standings) == seat;
    }
    return picture;
}

TablePicture Narration::pictureBefore(std::size_t event) const {
    TableModel table;
    table.reset(m_players, {}, {});
    for (const Step& step : recap({0, event})) {
        step.applyTo(table);
    }
    return table.picture();
}

std::vector<Phrase> Narration::sentences() const {
    std::vector<Phrase> sentences;
    for (std::size_t event = 0; event < m_view->eventCount; ++event) {
        if (const Phrase sentence = m_game->wording.tell(*m_view, event, m_players)) {
            sentences.push_back(sentence);
        }
    }
    if (m_view->isOver()) {
        sentences.push_back(prompt());
    }
    return sentences;
}

Phrase Narration::prompt() const {
    return [game = m_game, players = m_players, view = m_view] {
        return view->isOver() ? outcome(*view, players) : game->wording.prompt(*view, players);
    };
}

Phrase Narration::forcedMove() const {
    return [game = m_game, players = m_players, view = m_view] {
        return game->wording.forcedMove(*view, players);
    };
}

Steps Narration::recap(EventRange events) const {
    Steps steps;
    for (std::size_t event = events.first; event < events.last; ++event) {
        std::ranges::move(actOut(event), std::back_inserter(steps));
    }
    return steps;
}

Steps Narration::from(std::size_t first) const {
    Steps steps{Step().change([](TableModel& table) { table.seats().calmDown(); })};
    for (std::size_t event = first; event < m_view->eventCount; ++event) {
        std::ranges::move(actOut(event), std::back_inserter(steps));
        if (const Phrase sentence = m_game->wording.tell(*m_view, event, m_players)) {
            steps.emplace_back().change([=](TableModel& table) { table.log().append(sentence); });
        }
    }
    steps.push_back(closingStep());
    return steps;
}

Steps Narration::actOut(std::size_t event) const {
    Steps steps = m_game->presenter.steps(*m_view, event);
    // Seeded by what everybody knows, so that a bot's chatter gives no card away.
    Random random{event, static_cast<std::uint64_t>(m_view->seatCount)};
    for (Step& step : steps) {
        addReactions(step, m_players, random);
    }
    if (const Phrase sentence = m_game->wording.tell(*m_view, event, m_players)) {
        addSentence(steps, sentence);
    }
    return steps;
}

Step Narration::closingStep() const {
    Step step(m_view->isOver() ? timing::celebrate : timing::light);
    step.light(litSeats(*m_view));
    if (!m_view->isOver()) {
        return step.inAHurry(0);
    }
    step.say(prompt()).change([won = prompt()](TableModel& table) { table.log().append(won); });
    if (const auto winner = soleWinner(m_view->standings)) {
        step.edit(*winner, [](SeatStatus& status) { status.crowned = true; })
            .change([seat = *winner](TableModel& table) { table.seats().react(seat, Mood::Glad); })
            .withConfetti()
            .with(sound::win);
    }
    return step;
}

} // namespace gavestan
