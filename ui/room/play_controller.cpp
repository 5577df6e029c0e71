#include "ui/room/play_controller.h"

#include "ui/present/descriptions.h"
#include "ui/room/paced_agent.h"

namespace gavestan {

PlayController::PlayController(GameSession& session, const TableMode& mode, TableModel& table,
                               AnimationQueue& queue, const Preferences& preferences,
                               const Attendance& attendance)
    : m_session(session),
      m_mode(mode),
      m_preferences(preferences),
      m_attendance(attendance),
      m_hotSeat(session.players(), chairsOnPhones(), session.kind().facts().hasSecrets,
                preferences.sharing()),
      m_table(*this, table, queue),
      m_turn(session, mode, m_hotSeat, m_table) {
    for (const Seat seat : allSeats(session.players().seatCount())) {
        seatAgent(seat);
    }
    connect(&session, &GameSession::agentReset, this, &PlayController::seatAgent);
    connect(&session, &GameSession::rearranged, this, [this] { resume(m_hotSeat.sharing()); });
    connect(&session, &GameSession::moved, this, [this] {
        addressEverybody();
        std::erase_if(m_pointedAt,
                      [this](const HeldCard& card) { return card.zone.seat == m_session.lastMover(); });
        takeScreenBack();
        showPointing();
        m_table.actOutNewEvents();
        emit changed();
    });
    connect(&session, &GameSession::helped, this, [this] {
        takeStock();
        emit changed();
    });
    connect(&queue, &AnimationQueue::settled, this, &PlayController::advance);
    connect(&queue, &AnimationQueue::waiting, this, &PlayController::pauseAtScene);
    connect(&m_turn, &PersonsTurn::changed, this, &PlayController::changed);
    connect(&attendance, &Attendance::changed, this, &PlayController::followPhones);
}

void PlayController::begin() {
    m_hotSeat =
        HotSeat(players(), chairsOnPhones(), m_session.kind().facts().hasSecrets, m_preferences.sharing());
    m_pointedAt.clear();
    m_recap = Recap::NothingYet;
    m_turn.beginGame();
    takeStock();
    table().seats().setMatchWins(m_session.match().value_or(Match()).wins);
    addressEverybody();
    if (m_session.moveCount() == 0) {
        m_table.deal();
    } else {
        m_table.jumpToPresent();
        queue().play({}); // which settles once no dialog holds the table up
    }
    emit changed();
}

std::optional<Guidance> PlayController::guidance() const {
    if (queue().state() == AnimationQueue::State::Waiting) {
        return m_mode.verdictOn(m_session.moveCount() - 1);
    }
    return m_turn.isAsking() ? m_turn.guidance() : m_turn.guidanceForOnlookers();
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
        if (m_hotSeat.release()) {
            m_table.layAgain();
        }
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
    m_session.cancelQueued(facing().viewer());
    table().cards().chooseOnly(std::nullopt);
    m_table.showReadouts();
    emit changed();
}

bool PlayController::canPointAtCardsOf(Seat owner) const {
    return !players().sides().partnersOf(owner).empty() && !players()[owner].bot && m_session.toMove() &&
           !game().presenter.isDoneChoosing(*view(Viewpoint::spectator()), owner, {});
}

void PlayController::pointAt(const HeldCard& card) {
    if (std::erase(m_pointedAt, card) == 0) {
        std::erase_if(m_pointedAt, [&](const HeldCard& other) { return other.zone == card.zone; });
        m_pointedAt.push_back(card);
        if (view(viewpoint())->viewpoint.seesCardsOf(card.zone.seat)) {
            table().sayAloud([this, card] {
                return pointingInWords(players()[card.zone.seat],
                                       game().presenter.look(card.face, card.zone));
            });
        }
    }
    showPointing();
    emit changed();
}

void PlayController::showPointing() {
    std::erase_if(m_pointedAt, [this](const HeldCard& card) { return !canPointAtCardsOf(card.zone.seat); });
    table().cards().pointAt(m_pointedAt);
}

/// A side keeps the screen until a rival has to be asked, or everybody comes to watch a scene.
void PlayController::takeScreenBack() {
    if (!m_hotSeat.isHeldByASide()) {
        return;
    }
    const std::optional<Seat> next = m_session.toMove();
    const bool callsARival =
        !next || (!players()[*next].bot && m_hotSeat.needsHandoverTo(*next) && queuedFor(*next).empty());
    if ((callsARival || m_table.hasASceneToActOut()) && m_hotSeat.release()) {
        m_table.layAgainAsShown();
    }
}

void PlayController::runToTheEnd() {
    if (std::exchange(m_certainWinner, std::nullopt)) {
        m_session.interrupt();
        m_turn.setRunning(true);
        addressEverybody();
        queue().skip();
        advance();
    }
}

bool PlayController::canRecap() const {
    return m_session.mode().features().recaps && m_recap != Recap::NothingYet && !table().isOnStage();
}

void PlayController::recap() {
    if (!canRecap()) {
        return;
    }
    m_recap = Recap::Wanted;
    m_session.interrupt();
    queue().skip();
    if (m_hotSeat.isHeldByASide() && m_hotSeat.release()) {
        m_table.layAgain();
    }
    advance();
}

void PlayController::seatAgent(Seat seat) {
    if (players()[seat].bot) {
        m_session.setAgent(seat, std::make_unique<PacedAgent>(m_session.makeBot(seat), m_table));
    } else {
        m_session.setAgent(seat, m_turn.makeAgent());
    }
}

Seats PlayController::chairsOnPhones() const {
    Seats chairs;
    for (const Seat seat : players().peoplesChairs()) {
        if (m_session.mode().features().phones &&
            m_attendance.presenceOf(players()[seat].id) != Presence::AtTheScreen) {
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
/// scene that was on the table is shown again, unless it has been undone.
void PlayController::resume(Sharing sharing) {
    const bool losesScene = table().isOnStage() && m_table.isUpToDate();
    m_recap = losesScene ? Recap::Wanted : recapAtRest();
    m_hotSeat.change(players(), chairsOnPhones(), sharing);
    m_turn.setRunning(false);
    takeStock();
    m_pointedAt.clear();
    addressEverybody();
    m_table.jumpToPresent();
    queue().play({});
    emit changed();
}

PlayController::Recap PlayController::recapAtRest() const {
    return m_table.hasHadAScene() ? Recap::Possible : Recap::NothingYet;
}

void PlayController::addressEverybody() const {
    table().setTextPreferences(commonTextPreferences(players()));
}

bool PlayController::nobodyIsLeftToAsk() const {
    const auto seen = view(Viewpoint::spectator());
    const Seats people = players().people();
    return !people.empty() && std::ranges::all_of(people, [&](Seat person) {
        return game().presenter.isDoneChoosing(*seen, person, queuedFor(person));
    });
}

/// Only while the table is at rest, or it would tell what is still being acted out.
void PlayController::takeStock() {
    m_goals = m_mode.goals(m_session);
    const bool mayRun =
        m_session.mode().features().shortcuts && !m_turn.isRunning() && !players().people().empty();
    m_certainWinner = mayRun ? game().presenter.certainWinner(*view(Viewpoint::spectator())) : std::nullopt;
}

void PlayController::advance() {
    if (queue().state() != AnimationQueue::State::Settled ||
        m_session.phase() == GameSession::Phase::Asking) {
        return;
    }
    if (queuedFor(facing().viewer()).empty()) {
        table().cards().chooseOnly(std::nullopt);
    }
    m_table.showReadouts();
    takeStock();
    if (m_recap == Recap::Wanted) {
        m_recap = Recap::Showing;
        addressEverybody();
        m_table.recapLastScene();
    } else {
        m_recap = recapAtRest();
        queue().setHurrying(m_turn.isRunning() || nobodyIsLeftToAsk());
        table().setAsking(m_session.toMove() ? Asking::Nobody : Asking::WhatNext);
        m_session.proceed();
    }
    emit changed();
}

void PlayController::pauseAtScene() {
    takeStock();
    if (m_recap == Recap::Wanted) {
        m_recap = Recap::Possible; // they are looking at it
    }
    if (const auto verdict = guidance()) {
        table().say(verdict->words);
    } else if (players().people().empty() || !m_preferences.waitAtShowdown) {
        queue().proceedUnasked();
    }
    emit changed();
}

} // namespace gavestan
