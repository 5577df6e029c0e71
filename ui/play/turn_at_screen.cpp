#include "ui/play/turn_at_screen.h"

namespace gavestan {

class TurnAtScreen::Agent : public SeatAgent {
public:
    explicit Agent(TurnAtScreen& turn) : m_turn(turn) {}

    void ask(const MoveRequest& request) override { m_turn.begin(*this, request); }
    void cancel() override { m_turn.end(); }

private:
    TurnAtScreen& m_turn;
};

TurnAtScreen::TurnAtScreen(GameSession& session, const ModeUi& modeUi, HotSeat& hotSeat,
                           TableController& table)
    : m_session(session), m_modeUi(modeUi), m_hotSeat(hotSeat), m_table(table) {
    connect(&session, &GameSession::hinted, this, &TurnAtScreen::showHint);
    connect(&session, &GameSession::rejected, this, &TurnAtScreen::explain);
    connect(&table.queue(), &AnimationQueue::settled, this, [this] {
        if (std::holds_alternative<Forced>(m_phase) &&
            m_table.queue().state() == AnimationQueue::State::Settled) {
            reply(m_request.view->legal);
        }
    });
    connect(&table.model().cards(), &CardModel::chosenByPerson, this, [this] {
        m_table.model().sayAgain(m_table.narration().prompt());
        m_table.showAids();
        emit changed();
    });
}

std::unique_ptr<SeatAgent> TurnAtScreen::makeAgent() {
    return std::make_unique<Agent>(*this);
}

std::optional<Seat> TurnAtScreen::awaitedPerson() const {
    return std::holds_alternative<Handover>(m_phase) ? std::optional(m_request.seat) : std::nullopt;
}

void TurnAtScreen::handOver() {
    if (awaitedPerson()) {
        m_hotSeat.handTo(m_request.seat);
        m_phase = Idle();
        m_table.layAgain();
        ask();
        emit changed();
    }
}

void TurnAtScreen::setTicked(bool isTicked) {
    if (isAsking()) {
        m_isTicked = isTicked;
        emit changed();
    }
}

Question TurnAtScreen::question(bool isTicked) const {
    TableModel& model = m_table.model();
    return m_table.game().presenter.question(m_table.narration().view(), model.cards().chosen(), isTicked);
}

void TurnAtScreen::answer(std::size_t choice) {
    if (!isAsking()) {
        return;
    }
    const Choice made = question().choices.at(choice);
    if (made.whyNot) {
        m_table.model().sayAside(made.whyNot);
    } else {
        reply(made.moves);
    }
}

void TurnAtScreen::bring(int cardRow, Zone target) {
    const std::vector<Choice> choices = isAsking() ? question().choices : std::vector<Choice>();
    const auto choice = std::ranges::find(choices, std::optional(target), &Choice::target);
    if (choice != choices.end()) {
        m_table.model().cards().chooseOnly(cardRow);
        m_table.showAids();
        answer(static_cast<std::size_t>(choice - choices.begin()));
    }
}

std::optional<Guidance> TurnAtScreen::guidance() const {
    const auto* deciding = std::get_if<Deciding>(&m_phase);
    if (deciding == nullptr) {
        return std::nullopt;
    }
    if (!deciding->hint) {
        return m_modeUi.guidanceFor(m_request);
    }
    const Coaching* coaching = &m_table.game().coaching;
    const Phrase reason = [coaching, advice = *deciding->hint, players = m_session.players()] {
        return coaching->reason(advice, players);
    };
    return Guidance{"choice-hint", reason, deciding->hint->best().moves, deciding->hint};
}

void TurnAtScreen::begin(SeatAgent& agent, const MoveRequest& request) {
    m_agent = &agent;
    m_request = request;
    if (m_hotSeat.turnTo(request.seat)) {
        m_table.layAgain();
    }
    TableModel& model = m_table.model();
    const Player& person = m_session.players()[request.seat];
    model.setTextPreferences(person.textPreferences);
    // Where hands are secret, not asking would tell the others that there was no choice.
    const bool isMadeForThem = request.view->legal.size() == 1 &&
                               m_session.mode().features().automaticForcedMoves &&
                               !model.seating().startsTicked && !m_hotSeat.keepsSecrets();
    if (m_hotSeat.needsHandoverTo(request.seat)) {
        m_phase = Handover();
        model.say(
            [person] { return Tr::tr("%1, it's your turn: come to the screen!").arg(playerName(person)); });
    } else if (isMadeForThem) {
        m_phase = Forced();
        m_table.queue().play({Step(timing::read).say(m_table.narration().forcedMove())});
        return;
    } else {
        ask();
    }
    emit personCalled();
}

/// A hand is hidden before anything else happens, since the others look up as soon as it is played.
void TurnAtScreen::end() {
    m_phase = Idle();
    m_request = {};
    m_isTicked = false;
    m_table.model().setAsking(Asking::Nobody);
    m_table.model().cards().offer(std::nullopt);
    if (m_hotSeat.release()) {
        m_table.layAgain();
        m_table.model().sayAgain(m_table.narration().prompt());
    }
}

void TurnAtScreen::ask() {
    m_phase = Deciding();
    m_isTicked = m_table.model().seating().startsTicked || m_session.mode().features().startsTicked;
    m_table.model().ask(m_request.seat, m_table.narration().prompt());
    const std::optional<Guidance> guided = guidance();
    m_table.model().say(guided ? guided->words : m_table.narration().prompt());
    m_table.model().cards().offer(question().cards);
}

void TurnAtScreen::reply(const std::vector<AnyMove>& moves) {
    emit m_agent->answered(m_request.ticket, moves);
}

void TurnAtScreen::showHint(const Advice& advice) {
    if (!isAsking()) {
        return;
    }
    m_phase = Deciding{advice};
    m_table.model().cards().chooseOnly(std::nullopt);
    m_table.chooseCardsFor(m_request.seat, advice.best().moves);
    m_table.showAids();
    m_table.model().say(guidance()->words);
    emit changed();
}

void TurnAtScreen::explain(Seat seat, const Rejection& rejection) {
    if (!isAsking() || seat != m_request.seat) {
        return;
    }
    if (rejection.reason == Rejection::Reason::NotInThisMode) {
        m_table.model().sayAside(m_modeUi.objection());
    } else if (rejection.reason == Rejection::Reason::AgainstTheRules) {
        m_table.model().sayAside(
            [words = &m_table.game().wording, why = rejection.refusal] { return words->refusal(why); });
    }
}

} // namespace gavestan
