#include "ui/table/director.h"

namespace gavestan {

Director::Director(std::unique_ptr<GameHost> host, TableModel& table, AnimationQueue& queue)
    : m_host(std::move(host)), m_game(uiOf(m_host->kind())), m_table(table), m_queue(queue) {
    if (const Seats people = m_host->cast().people(); !people.empty()) {
        m_viewer = people.front();
    }
    connect(&queue, &AnimationQueue::settled, this, &Director::advance);
    connect(&queue, &AnimationQueue::waiting, this, [this] {
        m_showdownWanted = false; // they are looking at it
        if (!m_viewer || !m_waitAtShowdown) {
            m_queue.proceed();
        }
        emit offerChanged();
    });
    connect(m_host.get(), &GameHost::botChose, this, [this](AnyMove move) {
        m_botIsThinking = false;
        m_decided = move;
        advance();
    });
    connect(&table.cards(), &CardModel::chosenByPerson, this, [this] {
        m_table.say(scriptFor(m_asked).prompt());
        showAids();
        emit offerChanged();
    });
}

void Director::start() {
    const Script opening = script();
    const bool isNew = m_host->moveCount() == 0;
    m_eventsShown = opening.view().eventCount;
    m_queue.clear();
    m_table.log().reset(isNew ? std::vector<Phrase>() : opening.sentences());
    layTable(isNew ? TablePicture() : opening.picture());
    m_table.say(opening.prompt());
    m_queue.play(isNew ? opening.from(0) : Steps());
    emit offerChanged();
}

Question Director::question() const {
    return m_game.presenter.question(*m_host->view(m_asked ? m_asked : m_viewer), m_table.cards().chosen());
}

void Director::answer(std::size_t choice) {
    if (!m_asked) {
        return;
    }
    const Choice made = question().choices.at(choice);
    if (made.whyNot) {
        m_table.say(made.whyNot);
        return;
    }
    m_queued[*m_asked].assign(made.moves.begin() + 1, made.moves.end());
    stopAsking();
    play(made.moves.front());
}

void Director::bring(int cardRow, Zone target) {
    const std::vector<Choice> choices = m_asked ? question().choices : std::vector<Choice>();
    const auto choice = std::ranges::find(choices, std::optional(target), &Choice::target);
    if (choice != choices.end()) {
        m_table.cards().chooseOnly(cardRow);
        showAids();
        answer(static_cast<std::size_t>(choice - choices.begin()));
    }
}

bool Director::canCancelQueued() const {
    const Seats people = m_host->cast().people();
    return people.size() == 1 && !m_queued[people.front()].empty();
}

void Director::cancelQueued() {
    m_queued = {};
    m_table.cards().chooseOnly(std::nullopt);
    showAids();
    emit offerChanged();
}

void Director::showLastShowdown() {
    if (!canShowAgain()) {
        return;
    }
    m_showdownWanted = true;
    stopAsking();
    if (m_queue.state() == AnimationQueue::State::Settled) {
        advance();
    } else {
        m_queue.skip();
    }
}

void Director::layTable(const TablePicture& picture) {
    m_table.reset(m_host->cast(), m_viewer.value_or(Seat{}), picture);
}

void Director::advance() {
    if (m_queue.state() != AnimationQueue::State::Settled) {
        return;
    }
    if (m_viewer && m_queued[*m_viewer].empty()) {
        m_table.cards().chooseOnly(std::nullopt);
    }
    showAids();

    const std::optional<Seat> seat = m_host->toMove();
    m_hasHadShowdown = m_hasHadShowdown || m_game.presenter.lastShowdown(script().view());
    m_showingAgain = std::exchange(m_showdownWanted, false);
    if (m_showingAgain) {
        actLastShowdown();
    } else if (!seat) {
        emit finished();
    } else if (const auto move = std::exchange(m_decided, std::nullopt)) {
        play(*move);
    } else if (const auto level = m_host->cast()[*seat].bot) {
        callBot(*seat, *level);
    } else {
        callPerson(*seat);
    }
    emit offerChanged();
}

void Director::actLastShowdown() {
    const Script now = script();
    const EventRange showdown = m_game.presenter.lastShowdown(now.view()).value_or(EventRange{});
    layTable(now.pictureBefore(showdown.first));
    Steps steps = now.recap(showdown);
    steps.emplace_back().thenWait();
    steps.emplace_back()
        .change([this, now](TableModel& /*table*/) { layTable(now.picture()); })
        .say(now.prompt());
    m_queue.play(std::move(steps));
}

void Director::callBot(Seat seat, Level level) {
    // A bot always takes its time, even over a forced move: haste would give its hand away.
    if (!std::exchange(m_botIsThinking, true)) {
        m_host->askBot(seat, level);
        m_queue.play({Step(timing::think).say(scriptFor(std::nullopt).prompt())});
    }
}

void Director::callPerson(Seat seat) {
    if (std::deque<AnyMove>& queued = m_queued[seat]; !queued.empty()) {
        const AnyMove move = queued.front();
        queued.pop_front();
        play(move);
        return;
    }
    const Script theirs = scriptFor(seat);
    if (m_viewer != seat && m_host->kind().facts().hasSecrets) {
        m_viewer = seat;
        layTable(theirs.picture());
        showAids();
    }
    if (theirs.view().legal.size() == 1) {
        m_decided = theirs.view().legal.front();
        m_queue.play({Step(timing::read).say(theirs.prompt())});
        return;
    }
    m_asked = seat;
    m_table.say(theirs.prompt());
    m_table.cards().offer(question().cards);
    emit personAsked();
}

void Director::stopAsking() {
    m_asked.reset();
    m_table.cards().offer(std::nullopt);
}

void Director::play(AnyMove move) {
    if (const auto refusal = m_host->play(move)) {
        m_queued = {};
        m_queue.play({Step(timing::read).say([words = &m_game.wording, why = *refusal] {
            return words->refusal(why);
        })});
    } else {
        const Script after = script();
        m_queue.play(after.from(std::exchange(m_eventsShown, after.view().eventCount)));
    }
    emit offerChanged();
}

void Director::showAids() {
    m_table.setAids(m_game.presenter.aids(script().view(), m_table.cards().chosen()));
}

} // namespace gavestan
