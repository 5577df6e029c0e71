#include "ui/present/narration.h"

#include <iterator>

namespace gavestan {
namespace {

Seats litSeats(const AnyView& view) {
    return view.toMove ? Seats{*view.toMove} : inFirstPlace(view.standings);
}

void addFaces(Step& step, const Players& players) {
    for (const Reaction& reaction : step.reactions()) {
        if (!players[reaction.seat].isPerson()) {
            step.change([reaction](TableModel& table) { table.seats().react(reaction.seat, reaction.mood); });
        }
    }
}

void addBanter(Step& step, std::size_t event) {
    std::vector<Occasion> occasions;
    for (const Reaction& reaction : step.reactions()) {
        if (reaction.cue) {
            occasions.push_back({reaction.seat, *reaction.cue});
        }
    }
    if (!occasions.empty()) {
        step.change([=](TableModel& table) {
            table.seats().speak(table.banter().about(occasions, event, table.players()));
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

Narration::Narration(const GameUi& game, Players players, std::shared_ptr<const AnyView> view,
                     std::optional<Seat> reader)
    : m_game(&game), m_players(std::move(players)), m_view(std::move(view)), m_reader(reader) {}

TablePicture Narration::picture() const {
    TablePicture picture = m_game->presenter.picture(*m_view);
    picture.day = m_view->week.empty() ? std::nullopt : std::optional(m_view->day);
    for (const Seat seat : litSeats(*m_view)) {
        picture.seats[seat].lit = true;
        picture.seats[seat].crowned = m_view->isOver() && hasWon(m_view->standings, seat);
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
        if (const Phrase sentence = sentenceFor(event)) {
            sentences.push_back(sentence);
        }
    }
    if (m_view->isOver()) {
        sentences.push_back(prompt());
    }
    return sentences;
}

Phrase Narration::latestSentence() const {
    Phrase sentence;
    for (std::size_t event = m_view->eventCount; !sentence && event-- > 0;) {
        sentence = sentenceFor(event);
    }
    return sentence;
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
        for (Step& step : actOut(event)) {
            addBanter(step, event);
            steps.push_back(std::move(step));
        }
        if (const Phrase sentence = sentenceFor(event)) {
            steps.emplace_back().change([=](TableModel& table) { table.log().append(sentence); });
        }
    }
    if (first == 0) {
        steps.emplace_back().change(
            [](TableModel& table) { table.seats().speak(table.banter().atTheDeal(table.players())); });
    }
    steps.push_back(closingStep());
    return steps;
}

Phrase Narration::sentenceFor(std::size_t event) const {
    return m_reader ? m_game->wording.tellTo(*m_reader, *m_view, event, m_players)
                    : m_game->wording.tell(*m_view, event, m_players);
}

Steps Narration::actOut(std::size_t event) const {
    Steps steps = m_game->presenter.steps(*m_view, event);
    for (Step& step : steps) {
        addFaces(step, m_players);
    }
    if (const Phrase sentence = sentenceFor(event)) {
        addSentence(steps, sentence);
    }
    for (std::size_t done = 0; Step & step : steps) {
        step.change([reached = Playhead{event, ++done}](TableModel& table) { table.setPlayhead(reached); });
    }
    return steps;
}

Step Narration::closingStep() const {
    Step step(m_view->isOver() ? timing::celebrate : timing::light);
    step.light(litSeats(*m_view)).change([end = end()](TableModel& table) { table.setPlayhead(end); });
    if (!m_view->isOver()) {
        return step.inAHurry(0);
    }
    step.say(prompt()).change([won = prompt()](TableModel& table) { table.log().append(won); });
    for (const Seat winner : winners(m_view->standings)) {
        step.edit(winner, [](SeatStatus& status) { status.crowned = true; })
            .change([winner](TableModel& table) { table.seats().react(winner, Mood::Glad); })
            .withConfetti()
            .with(sound::win);
    }
    return step;
}

} // namespace gavestan
