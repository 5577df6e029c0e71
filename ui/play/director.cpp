#include "ui/play/director.h"

namespace gavestan {

Director::Director(std::unique_ptr<GameHost> host, Occasion occasion, TableModel& table,
                   AnimationQueue& queue, const Preferences& preferences)
    : m_host(std::move(host)),
      m_occasion(occasion),
      m_game(uiOf(m_host->kind())),
      m_table(table),
      m_queue(queue),
      m_hotSeat(m_host->players(), m_host->kind().facts().hasSecrets, preferences.sharing()),
      m_waitAtShowdown(preferences.waitAtShowdown) {
    connect(&queue, &AnimationQueue::settled, this, &Director::advance);
    connect(&queue, &AnimationQueue::waiting, this, [this] {
        m_showdownWanted = false; // they are looking at it
        if (const auto verdict = guidance()) {
            m_table.say(verdict->words);
        } else if (m_host->players().people().empty() || !m_waitAtShowdown) {
            m_queue.proceed();
        }
        emit offerChanged();
    });
    connect(m_host.get(), &GameHost::botChose, this, [this](AnyMove move) {
        m_botIsThinking = false;
        m_decided = move;
        advance();
    });
    connect(m_host.get(), &GameHost::coachAdvised, this, &Director::showHint);
    connect(&table.cards(), &CardModel::chosenByPerson, this, [this] {
        m_table.sayAgain(narration().prompt());
        showAids();
        emit offerChanged();
    });
}

void Director::start() {
    const Narration opening = narration();
    const bool isNew = m_host->moveCount() == 0 && m_eventsShown == 0;
    m_eventsShown = opening.view().eventCount;
    m_queue.clear();
    m_table.seats().setMatchWins(m_host->match().value_or(Match()).wins);
    m_table.log().reset(isNew ? std::vector<Phrase>() : opening.sentences());
    layTable(isNew ? TablePicture() : opening.picture());
    m_table.setTextPreferences(m_hotSeat.commonTextPreferences());
    m_table.sayAgain(narrationFor(Viewpoint::spectator()).prompt());
    m_queue.play(isNew ? opening.from(0) : Steps());
    emit offerChanged();
}

void Director::setPreferences(const Preferences& preferences) {
    m_waitAtShowdown = preferences.waitAtShowdown;
    if (preferences.sharing() != m_hotSeat.sharing()) {
        resumeWith(preferences.sharing());
    }
}

void Director::setPlayer(Seat seat, const Player& player) {
    m_host->setPlayer(seat, player);
    resumeWith(m_hotSeat.sharing());
}

void Director::undo(Seat person) {
    m_host->undo(person);
    resumeElsewhere();
}

void Director::redo() {
    m_host->redo();
    resumeElsewhere();
}

void Director::handOver() {
    if (const auto person = std::exchange(m_awaited, std::nullopt)) {
        m_hotSeat.handTo(*person);
        layTableAtRest();
        ask(*person);
        emit offerChanged();
    }
}

void Director::hideHand() {
    if (m_asked && m_hotSeat.keepsSecrets() && m_host->players().people().size() > 1) {
        stopAsking();
        advance();
    }
}

Question Director::question() const {
    return m_game.presenter.question(narration().view(), m_table.cards().chosen(),
                                     m_table.seating().choosing);
}

void Director::answer(std::size_t choice) {
    if (!m_asked) {
        return;
    }
    const Choice made = question().choices.at(choice);
    if (made.whyNot) {
        m_table.sayAside(made.whyNot);
        return;
    }
    if (isLesson() && made.moves != guidance()->moves) {
        m_table.sayAside([] { return Tr::tr("In this lesson, touch what the hand points at."); });
        return;
    }
    stopAsking();
    play(made.moves);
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

void Director::askForHint() {
    if (canHint()) {
        m_host->askCoach();
    }
}

std::optional<Guidance> Director::guidance() const {
    if (m_hint) {
        return Guidance{"choice-hint",
                        [words = &m_game.coaching, advice = *m_hint, players = m_host->players()] {
                            return words->reason(advice, players);
                        },
                        m_hint->best().moves, m_hint, &m_game.coaching};
    }
    if (isLesson() && m_asked) {
        const Lesson::Beat& beat = m_game.lesson.beatAt(m_host->moveCount());
        return Guidance{beat.art, beat.words, movesCalled(m_game.kind, beat.answer)};
    }
    if (isLesson() && m_queue.state() == AnimationQueue::State::Waiting) {
        const Lesson::Beat& beat = m_game.lesson.beatAt(m_host->moveCount() - 1);
        return Guidance{beat.verdictArt, beat.verdict};
    }
    return std::nullopt;
}

bool Director::canCancelQueued() const {
    const Seats people = m_host->players().people();
    return people.size() == 1 && !isLesson() && !m_hotSeat.needsHandoverTo(people.front()) &&
           !m_host->queuedFor(people.front()).empty();
}

void Director::cancelQueued() {
    m_host->cancelQueued(m_table.seating().bottom);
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
    m_table.reset(m_host->players(), m_hotSeat.seating(), picture);
    chooseCardsFor(m_table.seating().bottom, m_host->queuedFor(m_table.seating().bottom));
}

void Director::layTableAtRest() {
    layTable(narration().picture());
    showAids();
}

/// Drops whatever was under way, since it was meant for other eyes, and takes the game up from where it is.
void Director::resumeWith(Sharing sharing) {
    m_showdownWanted = m_table.isShowdown();
    m_host->stopThinking();
    m_botIsThinking = false;
    m_decided.reset();
    m_hint.reset();
    m_asked.reset();
    m_awaited.reset();
    m_hotSeat.change(m_host->players(), sharing);
    start();
    showAids();
}

void Director::resumeElsewhere() {
    m_table.setShowdown(false);
    m_hasHadShowdown = false;
    m_hotSeat.release();
    resumeWith(m_hotSeat.sharing());
}

void Director::advance() {
    if (m_queue.state() != AnimationQueue::State::Settled) {
        return;
    }
    if (m_host->queuedFor(m_table.seating().bottom).empty()) {
        m_table.cards().chooseOnly(std::nullopt);
    }
    showAids();

    const std::optional<Seat> seat = m_host->toMove();
    m_hasHadShowdown = m_hasHadShowdown || m_game.presenter.lastShowdown(narration().view());
    m_showingAgain = std::exchange(m_showdownWanted, false);
    if (m_showingAgain) {
        actLastShowdown();
    } else if (!seat) {
        emit finished();
    } else if (const auto move = std::exchange(m_decided, std::nullopt)) {
        play({*move});
    } else if (const auto level = m_host->players()[*seat].bot) {
        callBot(*seat, *level);
    } else {
        callPerson(*seat);
    }
    emit offerChanged();
}

void Director::actLastShowdown() {
    const Narration now = narration();
    const EventRange showdown = m_game.presenter.lastShowdown(now.view()).value_or(EventRange{});
    layTable(now.pictureBefore(showdown.first));
    m_table.setTextPreferences(m_hotSeat.commonTextPreferences());
    Steps steps = now.recap(showdown);
    steps.emplace_back().thenWait();
    steps.emplace_back()
        .change([this, now](TableModel& /*table*/) { layTable(now.picture()); })
        .say(narrationFor(Viewpoint::spectator()).prompt());
    m_queue.play(std::move(steps));
}

void Director::callBot(Seat seat, Level level) {
    // A bot always takes its time, even over a forced move: haste would give its hand away.
    if (!std::exchange(m_botIsThinking, true)) {
        m_host->askBot(seat, level);
        m_queue.play({Step(timing::think).say(narrationFor(Viewpoint::spectator()).prompt())});
    }
}

void Director::callPerson(Seat seat) {
    if (const std::vector<AnyMove> queued = m_host->queuedFor(seat); !queued.empty()) {
        play({queued.front()});
        return;
    }
    if (m_hotSeat.turnTo(seat)) {
        layTableAtRest();
    }
    const Narration now = narration();
    m_table.setTextPreferences(m_host->players()[seat].textPreferences);
    if (m_hotSeat.needsHandoverTo(seat)) {
        m_awaited = seat;
        m_table.say([players = m_host->players(), seat] {
            return Tr::tr("It is %1's turn at the screen.").arg(playerName(players[seat]));
        });
    } else if (now.view().legal.size() == 1 && m_table.seating().choosing == Choosing::CardByCard &&
               !m_hotSeat.keepsSecrets() && !isLesson()) {
        m_decided = now.view().legal.front();
        m_queue.play({Step(timing::read).say(now.forcedMove())});
        return;
    } else {
        ask(seat);
    }
    emit personCalled();
}

void Director::ask(Seat seat) {
    m_asked = seat;
    m_table.say(isLesson() ? guidance()->words : narration().prompt());
    m_table.cards().offer(question().cards);
}

void Director::showHint(const Advice& advice) {
    m_hint = advice;
    m_table.cards().chooseOnly(std::nullopt);
    chooseCardsFor(*m_asked, advice.best().moves);
    showAids();
    m_table.say(guidance()->words);
    emit offerChanged();
}

void Director::chooseCardsFor(Seat seat, const std::vector<AnyMove>& moves) {
    for (const AnyMove move : moves) {
        if (const auto card = m_game.presenter.cardOf(seat, move)) {
            m_table.cards().choose(*card);
        }
    }
}

/// A hand is hidden before anything else happens, since the others look up as soon as it is played.
void Director::stopAsking() {
    if (m_asked) {
        m_host->stopThinking(); // about a hint
    }
    m_hint.reset();
    m_asked.reset();
    m_awaited.reset();
    m_table.cards().offer(std::nullopt);
    if (m_hotSeat.release()) {
        layTableAtRest();
        m_table.sayAgain(narration().prompt());
    }
}

void Director::play(const std::vector<AnyMove>& moves) {
    m_table.setTextPreferences(m_hotSeat.commonTextPreferences());
    if (const auto refusal = m_host->play(moves)) {
        m_host->cancelQueued(*m_host->toMove());
        m_queue.play({Step(timing::read).say([words = &m_game.wording, why = *refusal] {
            return words->refusal(why);
        })});
    } else {
        const Narration after = narration();
        m_queue.play(after.from(std::exchange(m_eventsShown, after.view().eventCount)));
    }
    emit offerChanged();
}

void Director::showAids() {
    m_table.setAids(
        m_game.presenter.aids(narration().view(), m_table.seating().bottom, m_table.cards().chosen()));
}

} // namespace gavestan
