#include "ui/play/play_controller.h"

#include "ui/play/paced_agent.h"

namespace gavestan {

PlayController::PlayController(GameSession& session, const ModeUi& modeUi, TableModel& table,
                               AnimationQueue& queue, const Preferences& preferences,
                               const PhoneHolders& phones)
    : m_session(session),
      m_modeUi(modeUi),
      m_preferences(preferences),
      m_phones(phones),
      m_hotSeat(session.players(), chairsOnPhones(), session.kind().facts().hasSecrets,
                preferences.sharing()),
      m_table(*this, table, queue),
      m_turn(session, modeUi, m_hotSeat, m_table) {
    for (const Seat seat : allSeats(session.players().seatCount())) {
        seatAgent(seat);
    }
    connect(&session, &GameSession::agentReset, this, &PlayController::seatAgent);
    connect(&session, &GameSession::rearranged, this, [this] { resume(m_hotSeat.sharing()); });
    connect(&session, &GameSession::moved, this, [this] {
        addressEverybody();
        m_table.actOutNewEvents();
        emit offerChanged();
    });
    connect(&queue, &AnimationQueue::settled, this, &PlayController::advance);
    connect(&queue, &AnimationQueue::waiting, this, &PlayController::pauseAtShowdown);
    connect(&m_turn, &TurnAtScreen::changed, this, &PlayController::offerChanged);
    connect(&phones, &PhoneHolders::changed, this, &PlayController::followPhones);
}

void PlayController::begin() {
    m_hotSeat =
        HotSeat(players(), chairsOnPhones(), m_session.kind().facts().hasSecrets, m_preferences.sharing());
    m_recap = Recap::NothingYet;
    m_table.model().seats().setMatchWins(m_session.match().value_or(Match()).wins);
    addressEverybody();
    if (m_session.moveCount() == 0) {
        m_table.deal();
    } else {
        m_table.jumpToPresent();
        m_table.queue().play({}); // which settles once no dialog holds the table up
    }
    emit offerChanged();
}

std::optional<Guidance> PlayController::guidance() const {
    return m_table.queue().state() == AnimationQueue::State::Waiting
               ? m_modeUi.verdictOn(m_session.moveCount() - 1)
               : m_turn.guidance();
}

void PlayController::setPreferences(const Preferences& preferences) {
    m_preferences = preferences;
    if (preferences.sharing() != m_hotSeat.sharing()) {
        m_session.interrupt();
        resume(preferences.sharing());
    }
}

void PlayController::hideHand() {
    if (m_turn.isAsking() && m_hotSeat.keepsSecrets() && players().people().size() > 1) {
        m_session.interrupt();
        advance();
    }
}

bool PlayController::canCancelQueued() const {
    const Seats people = players().people();
    return m_session.mode().features().cancellingQueuedMoves && people.size() == 1 &&
           people == m_hotSeat.peopleHere() && !m_hotSeat.needsHandoverTo(people.front()) &&
           !queuedFor(people.front()).empty();
}

void PlayController::cancelQueued() {
    m_session.cancelQueued(seating().bottom);
    m_table.model().cards().chooseOnly(std::nullopt);
    m_table.showAids();
    emit offerChanged();
}

bool PlayController::canRecap() const {
    return m_session.mode().features().recaps && m_recap != Recap::NothingYet &&
           !m_table.model().isShowdown();
}

void PlayController::recap() {
    if (!canRecap()) {
        return;
    }
    m_recap = Recap::Wanted;
    m_session.interrupt();
    m_table.queue().skip();
    advance();
}

void PlayController::seatAgent(Seat seat) {
    if (players()[seat].bot) {
        m_session.setAgent(seat, std::make_unique<PacedAgent>(m_session.makeBot(seat), m_table));
    } else {
        m_session.setAgent(seat,
                           chairsOnPhones().contains(seat) ? m_phoneTurn.makeAgent() : m_turn.makeAgent());
    }
}

Seats PlayController::chairsOnPhones() const {
    Seats chairs;
    for (const Seat seat : players().peoplesChairs()) {
        if (m_session.mode().features().phones && m_phones.hasPhone(players()[seat].id)) {
            chairs.push_back(seat);
        }
    }
    return chairs;
}

void PlayController::followPhones() {
    if (chairsOnPhones() != m_hotSeat.onPhones()) {
        m_session.interrupt();
        resume(m_hotSeat.sharing());
    }
}

/// Drops whatever was under way, since it was meant for other eyes, and takes the game up from where it is. A
/// showdown that was on the table is shown again, unless it has been undone.
void PlayController::resume(Sharing sharing) {
    const bool losesShowdown = m_table.model().isShowdown() && m_table.isUpToDate();
    m_recap = losesShowdown ? Recap::Wanted : recapAtRest();
    if (chairsOnPhones() != m_hotSeat.onPhones()) {
        for (const Seat person : players().people()) {
            seatAgent(person);
        }
    }
    m_hotSeat.change(players(), chairsOnPhones(), sharing);
    addressEverybody();
    m_table.jumpToPresent();
    m_table.queue().play({});
    emit offerChanged();
}

PlayController::Recap PlayController::recapAtRest() const {
    return m_table.hasHadShowdown() ? Recap::Possible : Recap::NothingYet;
}

void PlayController::addressEverybody() {
    m_table.model().setTextPreferences(commonTextPreferences(players()));
}

bool PlayController::nobodyIsLeftToAsk() const {
    const auto seen = view(Viewpoint::spectator());
    const Seats people = players().people();
    return !people.empty() && std::ranges::all_of(people, [&](Seat person) {
        return game().presenter.isDoneChoosing(*seen, person, queuedFor(person));
    });
}

void PlayController::advance() {
    if (m_table.queue().state() != AnimationQueue::State::Settled ||
        m_session.phase() == GameSession::Phase::Asking) {
        return;
    }
    if (queuedFor(seating().bottom).empty()) {
        m_table.model().cards().chooseOnly(std::nullopt);
    }
    m_table.showAids();
    if (m_recap == Recap::Wanted) {
        m_recap = Recap::Showing;
        addressEverybody();
        m_table.recapLastShowdown();
    } else {
        m_recap = recapAtRest();
        m_table.queue().setHurrying(nobodyIsLeftToAsk());
        m_table.model().setAsking(m_session.toMove() ? Asking::Nobody : Asking::WhatNext);
        m_session.proceed();
    }
    emit offerChanged();
}

void PlayController::pauseAtShowdown() {
    if (m_recap == Recap::Wanted) {
        m_recap = Recap::Possible; // they are looking at it
    }
    if (const auto verdict = guidance()) {
        m_table.model().say(verdict->words);
    } else if (players().people().empty() || !m_preferences.waitAtShowdown) {
        m_table.queue().proceedUnasked();
    }
    emit offerChanged();
}

} // namespace gavestan
