#include "ui/room/persons_turn.h"

namespace gavestan {

class PersonsTurn::Agent : public SeatAgent {
public:
    explicit Agent(PersonsTurn& turn) : m_turn(turn) {}

    void ask(const MoveRequest& request) override { m_turn.begin(*this, request); }
    void cancel() override { m_turn.end(); }

private:
    PersonsTurn& m_turn;
};

PersonsTurn::PersonsTurn(GameSession& session, const TableMode& mode, HotSeat& hotSeat,
                         TableController& table)
    : m_session(session), m_mode(mode), m_hotSeat(hotSeat), m_table(table) {
    connect(&session, &GameSession::hinted, this, &PersonsTurn::showHint);
    connect(&session, &GameSession::rejected, this, &PersonsTurn::explain);
    connect(&table.queue(), &AnimationQueue::settled, this, [this] {
        if (m_phase == Phase::Forced && m_table.queue().state() == AnimationQueue::State::Settled) {
            reply({*foregoneMove()});
        }
    });
    connect(&table.model().cards(), &CardModel::chosenByPerson, this, [this] {
        m_table.model().sayAgain(m_table.narration().prompt());
        m_table.showReadouts();
        sayWarning();
        emit changed();
    });
}

std::unique_ptr<SeatAgent> PersonsTurn::makeAgent() {
    return std::make_unique<Agent>(*this);
}

void PersonsTurn::handOver() {
    if (awaitedPerson()) {
        m_hotSeat.handTo(m_request.seat);
        ++m_handovers;
        m_phase = Phase::Idle;
        m_table.layAgain();
        ask();
        emit changed();
    }
}

void PersonsTurn::beginGame() {
    m_handovers = 0;
    m_isRunning = false;
}

void PersonsTurn::setTicked(bool isTicked) {
    if (isAsking()) {
        m_isTicked = isTicked;
        emit changed();
    }
}

Question PersonsTurn::question(bool isTicked) const {
    TableModel& model = m_table.model();
    return m_table.game().presenter.question(m_table.narration().view(), model.cards().chosen(), isTicked);
}

void PersonsTurn::answer(const Choice& choice) {
    if (choice.whyNot) {
        m_table.model().sayAside(choice.whyNot);
    } else if (isDeciding()) {
        reply(choice.moves);
    }
}

void PersonsTurn::bring(int cardRow, Zone target) {
    const std::vector<Choice> choices = isAsking() ? question().choices : std::vector<Choice>();
    const auto choice = std::ranges::find(choices, std::optional(target), &Choice::target);
    if (choice != choices.end()) {
        const bool wasWarned = m_table.model().readouts().warning != nullptr;
        m_table.model().cards().chooseOnly(cardRow);
        m_table.showReadouts();
        if (!wasWarned && sayWarning()) { // a drag skips the moment in which the table would have said so
            emit changed();
            return;
        }
        answer(question().choices.at(static_cast<std::size_t>(choice - choices.begin())));
    }
}

bool PersonsTurn::sayWarning() {
    const auto warning = m_table.model().readouts().warning;
    if (warning) {
        m_table.model().sayAside([warning, players = m_session.players()] { return warning(players); });
    }
    return warning != nullptr;
}

std::optional<Guidance> PersonsTurn::guidance() const {
    if (!isDeciding()) {
        return std::nullopt;
    }
    if (!m_hint) {
        return m_mode.guidanceFor(m_request, whereTheyAre());
    }
    const Coaching* coaching = &m_table.game().coaching;
    const Phrase reason = [coaching, advice = *m_hint, players = m_session.players()] {
        return coaching->reason(advice, players);
    };
    return Guidance{"choice-hint", reason, m_hint->best().moves, m_hint};
}

std::optional<Guidance> PersonsTurn::guidanceForOnlookers() const {
    const std::optional<Guidance> given =
        askedOnAPhone() ? m_mode.guidanceFor(m_request, whereTheyAre()) : std::nullopt;
    return given ? std::optional(Guidance{given->art, given->words}) : std::nullopt;
}

Phrase PersonsTurn::whyNot(const Choice& choice) const {
    const bool isRefused = !choice.whyNot && askedOnAPhone() &&
                           !m_session.mode().allows(m_request.ticket.moveNumber, choice.moves);
    return isRefused ? m_mode.objection(whereTheyAre()) : choice.whyNot;
}

std::optional<AnyMove> PersonsTurn::foregoneMove() const {
    const AnyView& view = *m_request.view;
    const GameMode::Features features = m_session.mode().features();
    // Where hands are secret, not asking would tell the others that there was no choice.
    if (m_hotSeat.keepsSecrets() || m_table.model().facing().startsTicked || !features.automaticForcedMoves) {
        return std::nullopt;
    }
    if (m_isRunning || view.legal.size() == 1) {
        return view.legal.front();
    }
    return features.shortcuts ? view.obvious : std::nullopt;
}

void PersonsTurn::makeForegoneMove() {
    m_phase = Phase::Forced;
    m_table.queue().play(
        {m_isRunning ? Step(timing::light) : Step(timing::read).say(m_table.narration().forcedMove())});
}

void PersonsTurn::begin(SeatAgent& agent, const MoveRequest& request) {
    m_agent = &agent;
    m_request = request;
    if (m_hotSeat.onPhones().contains(request.seat)) {
        // The table's words would tell of a hand that this screen must not know.
        if (foregoneMove() && !m_session.kind().facts().hasSecrets) {
            makeForegoneMove();
        } else {
            m_phase = Phase::OnAPhone;
            emit phoneChanged();
        }
        return;
    }
    if (m_hotSeat.bringToTheFront(request.seat)) {
        m_table.layAgain();
    }
    TableModel& model = m_table.model();
    const Player& person = m_session.players()[request.seat];
    if (!m_isRunning) {
        model.setTextPreferences(person.textPreferences);
    }
    if (m_hotSeat.needsHandoverTo(request.seat)) {
        m_phase = Phase::Handover;
        model.say(
            [person] { return Tr::tr("%1, it's your turn: come to the screen!").arg(playerName(person)); });
    } else if (foregoneMove()) {
        makeForegoneMove();
        return;
    } else {
        ask();
    }
    emit personCalled();
}

/// A hand is hidden before anything else happens, since the others look up as soon as it is played.
void PersonsTurn::end() {
    m_request = {};
    m_hint.reset();
    if (std::exchange(m_phase, Phase::Idle) == Phase::OnAPhone) {
        emit phoneChanged();
        return;
    }
    m_isTicked = false;
    m_table.model().setAsking(Asking::Nobody);
    m_table.model().cards().offer(std::nullopt);
    const bool hidesAHand = !m_hotSeat.isHeldByASide() && m_hotSeat.release();
    if (m_hotSeat.putBack() || hidesAHand) {
        m_table.layAgain();
        m_table.model().sayAgain(m_table.narration().prompt());
    }
}

void PersonsTurn::ask() {
    m_phase = Phase::AtTheScreen;
    m_isTicked = m_table.model().facing().startsTicked || m_session.mode().features().startsTicked;
    m_table.model().ask(m_request.seat, m_table.narration().prompt(), question().pictures);
    const std::optional<Guidance> guided = guidance();
    m_table.model().say(guided ? guided->words : m_table.narration().prompt());
    m_table.model().cards().offer(question().cards);
}

void PersonsTurn::reply(const std::vector<AnyMove>& moves) {
    emit m_agent->answered(m_request.ticket, moves);
}

void PersonsTurn::showHint(const Advice& advice) {
    m_hint = isDeciding() ? std::optional(advice) : std::nullopt;
    if (isAsking()) {
        m_table.model().cards().chooseOnly(std::nullopt);
        m_table.chooseCardsFor(m_request.seat, advice.best().moves);
        m_table.showReadouts();
        m_table.model().say(guidance()->words);
    }
    emit changed();
}

void PersonsTurn::explain(Seat seat, const Rejection& rejection) {
    if (!isAsking() || seat != m_request.seat) {
        return;
    }
    if (rejection.reason == Rejection::Reason::NotInThisMode) {
        m_table.model().sayAside(m_mode.objection(whereTheyAre()));
    } else if (rejection.reason == Rejection::Reason::AgainstTheRules) {
        m_table.model().sayAside(
            [words = &m_table.game().wording, why = rejection.refusal] { return words->refusal(why); });
    }
}

} // namespace gavestan
