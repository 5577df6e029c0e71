#include "ui/phone/phone_table.h"

#include "ui/phone/hand_picture.h"
#include "ui/phone/phone_picture.h"
#include "ui/present/record_seats.h"

namespace gavestan {

PhoneTable::PhoneTable(PlayController& controller, UndoVote& vote, TableModel& table, AnimationQueue& queue,
                       const Shell& shell)
    : m_controller(controller),
      m_session(controller.session()),
      m_vote(vote),
      m_table(table),
      m_queue(queue),
      m_shell(shell),
      m_chairs(
          shell.phones, [this] { return m_session.players(); },
          std::bind_front(&PhoneTable::changeHands, this)),
      m_marks(controller, table, shell) {
    m_chairs.setGameOver(!m_session.toMove());
    connect(&m_session, &GameSession::started, this, [this] { m_chairs.setGameOver(false); });
    connect(&m_session, &GameSession::moved, this, [this] {
        if (!m_session.toMove()) {
            m_chairs.setGameOver(true);
        }
    });
    const auto startAfresh = [this] {
        for (const Seat seat : allSeats(mostSeats)) {
            m_mirrors[seat].forget();
        }
        beginMoment();
    };
    connect(&m_session, &GameSession::started, this, startAfresh);
    connect(&m_session, &GameSession::rearranged, this, startAfresh);
    connect(&controller.phoneTurn(), &TurnOnPhone::changed, this, &PhoneTable::beginMoment);
    connect(&queue, &AnimationQueue::waiting, this, &PhoneTable::beginMoment);
    connect(&m_session, &GameSession::finished, this, &PhoneTable::beginMoment);
    connect(&vote, &UndoVote::opened, this, &PhoneTable::beginMoment);

    const auto refresh = [this] { m_shell.phones.refresh(); };
    connect(&table, &TableModel::playheadMoved, this, refresh);
    connect(&controller, &PlayController::offerChanged, this, refresh);
    connect(&controller.phoneTurn(), &TurnOnPhone::hinted, this, refresh);
    connect(&vote, &UndoVote::changed, this, refresh);
    connect(&queue, &AnimationQueue::pausedChanged, this, refresh);
    connect(&m_marks, &PhoneMarks::changed, this, &PhoneTable::goOnIfAllHavePressed, Qt::QueuedConnection);
    connect(&m_marks, &PhoneMarks::changed, this, refresh);

    shell.phones.setHost(this);
    if (!controller.hotSeat().onPhones().empty()) {
        shell.phones.listener().listen();
    }
}

PhoneTable::~PhoneTable() {
    m_shell.phones.setHost(nullptr);
}

std::optional<QJsonObject> PhoneTable::pictureFor(const QString& person) {
    const std::optional<Seat> seat = seatOf(person);
    if (!seat) {
        return std::nullopt;
    }
    const auto view = m_session.view(Viewpoint::of(*seat));
    return pictureOf(sceneFor(*seat, view));
}

bool PhoneTable::take(const QString& person, const Tap& tap) {
    const std::optional<Seat> seat = seatOf(person);
    if (!seat) {
        return false;
    }
    if (tap.kind == Tap::Kind::React) {
        const bool isGesture = tap.number >= 0 && tap.number < std::ssize(offeredGestures);
        if (isGesture) {
            m_marks.show(*seat, offeredGestures.at(static_cast<std::size_t>(tap.number)));
        }
        return isGesture;
    }
    const auto view = m_session.view(Viewpoint::of(*seat));
    return tap.moment == m_moment && carryOut(tap, sceneFor(*seat, view));
}

void PhoneTable::changeHands(Seat seat, const Player& player) {
    if (m_session.players()[seat].id == player.id) {
        m_session.setPlayer(seat, player);
    } else {
        m_session.seatNewcomer(seat, player, seatsOf(Players({player})).first());
    }
}

void PhoneTable::beginMoment() {
    ++m_moment;
    m_pressed = {};
    m_shell.phones.refresh();
}

std::optional<Seat> PhoneTable::seatOf(const QString& person) const {
    for (const Seat seat : m_controller.hotSeat().onPhones()) {
        if (m_session.players()[seat].id == person) {
            return seat;
        }
    }
    return std::nullopt;
}

Seats PhoneTable::phonesThatAre(Presence presence) const {
    Seats seats;
    for (const Seat seat : m_session.players().people()) {
        if (m_marks.all()[seat].presence == presence) {
            seats.push_back(seat);
        }
    }
    return seats;
}

std::optional<PhoneTask> PhoneTable::commonTask() const {
    if (m_queue.isPaused()) {
        return std::nullopt;
    }
    if (m_queue.state() == AnimationQueue::State::Waiting) {
        return PhoneTask::Continue;
    }
    return m_session.phase() == GameSession::Phase::Over ? std::optional(PhoneTask::PlayAgain) : std::nullopt;
}

PhoneTask PhoneTable::taskOf(Seat seat) const {
    if (m_vote.asker()) {
        return m_vote.undecided().contains(seat) ? PhoneTask::Vote : PhoneTask::AwaitOthers;
    }
    if (m_queue.isPaused()) {
        return m_shell.phones.isInviting() ? PhoneTask::AwaitJoining : PhoneTask::Paused;
    }
    if (const auto common = commonTask(); common && !m_session.players()[seat].bot) {
        return m_pressed.contains(seat) ? PhoneTask::AwaitOthers : *common;
    }
    return m_controller.phoneTurn().asked() == seat ? PhoneTask::Choose : PhoneTask::Watch;
}

Seats PhoneTable::awaited() const {
    if (m_vote.asker()) {
        return m_vote.undecided();
    }
    if (commonTask()) {
        return m_pressed.empty() ? Seats() : without(phonesThatAre(Presence::OnAPhone), m_pressed);
    }
    const bool asksAPerson =
        m_session.phase() == GameSession::Phase::Asking && !m_session.players()[*m_session.toMove()].bot;
    return asksAPerson ? Seats{*m_session.toMove()} : Seats();
}

PhoneScene PhoneTable::sceneFor(Seat seat, const std::shared_ptr<const AnyView>& view) {
    const Narration narration(m_controller.game(), m_session.players(), view, seat);
    m_mirrors[seat].follow(m_controller.game(), narration, seat, m_table.playhead());
    const PhoneTask task = taskOf(seat);
    const bool isChoosing = task == PhoneTask::Choose;
    return {.game = m_controller.game(),
            .options = m_session.options(),
            .players = m_session.players(),
            .preferences = m_shell.settings.preferences(),
            .seat = seat,
            .view = *view,
            .table = m_mirrors[seat].table(),
            .moment = m_moment,
            .task = task,
            .awaited = awaited(),
            .undoAsker = m_vote.asker(),
            .canUndo = !m_vote.asker() && !m_queue.isPaused() && m_session.whoCanUndo().contains(seat),
            .canAskForHint = isChoosing && m_session.mode().features().hints,
            .hint = isChoosing ? m_controller.phoneTurn().hint() : std::nullopt,
            .marks = m_marks.all(),
            .match = m_session.match(),
            .showsResults = view->isOver() && m_table.playhead() >= narration.end()};
}

/// A tap is taken only if the scene offers its button.
bool PhoneTable::carryOut(const Tap& tap, const PhoneScene& scene) {
    using enum Tap::Kind;
    if (tap.kind == Choose) {
        return scene.task == PhoneTask::Choose && choose(tap, scene);
    }
    if ((tap.kind == Continue && scene.task == PhoneTask::Continue) ||
        (tap.kind == PlayAgain && scene.task == PhoneTask::PlayAgain)) {
        m_pressed.push_back(scene.seat);
        goOnIfAllHavePressed();
    } else if (tap.kind == Hint && scene.canAskForHint) {
        m_session.askForHint();
    } else if (tap.kind == Undo && scene.canUndo) {
        m_vote.open(scene.seat);
    } else if (tap.kind == Agree && scene.task == PhoneTask::Vote) {
        m_vote.agree(scene.seat);
    } else if (tap.kind == Refuse && (scene.task == PhoneTask::Vote || scene.undoAsker == scene.seat)) {
        m_vote.close();
    } else {
        return false;
    }
    m_shell.phones.refresh();
    return true;
}

bool PhoneTable::choose(const Tap& tap, const PhoneScene& scene) {
    const std::vector<Choice> choices = choicesWith(scene, tap.card);
    const auto number = static_cast<std::size_t>(tap.number);
    if (number >= choices.size() || choices[number].whyNot) {
        return false;
    }
    m_controller.phoneTurn().answer(choices[number].moves);
    return true;
}

/// A phone that is away is not waited for. The desktop's own button goes on by itself.
void PhoneTable::goOnIfAllHavePressed() {
    const std::optional<PhoneTask> task = commonTask();
    if (!task || m_pressed.empty() || !awaited().empty()) {
        return;
    }
    if (task == PhoneTask::Continue) {
        m_queue.proceed();
    } else {
        emit playAgainWanted();
    }
}

} // namespace gavestan
