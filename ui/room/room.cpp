#include "ui/room/room.h"

#include "ui/present/game_wording.h"

namespace gavestan {

Room::Room(PlayController& controller, const Attendance& attendance)
    : m_controller(controller), m_session(controller.session()), m_attendance(attendance) {
    const auto startAfresh = [this] {
        for (const Seat seat : allSeats(mostSeats)) {
            m_mirrors[seat].forget();
        }
        m_wasUndoRefused = false;
        beginMoment();
    };
    connect(&m_session, &GameSession::started, this, startAfresh);
    connect(&m_session, &GameSession::rearranged, this, startAfresh);
    connect(&m_session, &GameSession::finished, this, &Room::beginMoment);
    connect(&controller.turn(), &PersonsTurn::phoneChanged, this, &Room::beginMoment);
    connect(&controller.queue(), &AnimationQueue::waiting, this, &Room::beginMoment);
    connect(&m_vote, &UndoVote::opened, this, &Room::beginMoment);

    connect(&controller, &PlayController::changed, this, &Room::changed);
    connect(&controller.table(), &TableModel::playheadMoved, this, &Room::changed);
    connect(&controller.queue(), &AnimationQueue::pausedChanged, this, &Room::changed);
    connect(&m_session, &GameSession::moved, this, [this] { m_wasUndoRefused = false; });
    connect(&m_vote, &UndoVote::refused, this, [this] {
        m_wasUndoRefused = true;
        m_controller.table().sayAside(undoRefusalInWords);
        emit changed();
    });
    connect(&m_vote, &UndoVote::changed, this, &Room::changed);
    connect(&attendance, &Attendance::changed, this, &Room::goOnIfAllHavePressed, Qt::QueuedConnection);
}

Seats Room::whoCanUndoHere() const {
    return without(m_session.whoCanUndo(), m_controller.hotSeat().onPhones());
}

SeatOffer Room::offerToTheScreen() {
    const PersonsTurn& turn = m_controller.turn();
    const bool isPlayedHere = !m_controller.hotSeat().peopleHere().empty();
    SeatOffer offer{.moment = m_moment, .isCalled = turn.isAsking()};
    if (isPlayedHere && m_session.toMove() && m_session.mode().features().hints) {
        offer.hint = hintButton(turn.isAsking());
    }
    if (isPlayedHere && m_session.toMove() && m_session.allowsUndo()) {
        offer.undo =
            undoButton(whoCanUndoHere().empty() ? std::function<void()>() : [this] { emit undoWanted(); });
    }
    if (m_controller.table().isOnStage()) {
        offer.buttons = {commonButton(Task::Continue, std::nullopt)};
    } else if (commonTask() == Task::PlayAgain) {
        // Results first, where the main button was: a child who taps on and on does not deal them away.
        offer.buttons = {button(
                             Tap::Kind::Continue, Tr::phrase("Results"), "choice-done",
                             [this] { emit resultsWanted(); }, Look::Second),
                         commonButton(Task::PlayAgain, std::nullopt)};
    } else if (isPlayedHere && !turn.awaitedPerson()) {
        const Question question = turn.question();
        offer.buttons = moveButtons(question, std::nullopt, std::nullopt);
        if (question.tickLabel && m_session.toMove()) {
            offer.tickBox = OfferedTickBox{question.tickLabel, question.tickArt, turn.isTicked()};
        }
        if (!turn.isAsking() && m_controller.canCancelQueued()) {
            // On the first button: a late click meant for Cancel then finds nothing chosen, and plays
            // nothing.
            offer.buttons.front() = button(
                Tap::Kind::Undo, Tr::phrase("Cancel the rest"), "choice-cancel",
                [this] { m_controller.cancelQueued(); }, Look::Second);
            offer.buttons.front().takesFocus = false;
        }
    }
    return offer;
}

SeatOffer Room::offerTo(Seat seat) {
    const LanguageScope theirs(m_session.players()[seat].textPreferences);
    const GameUi& game = m_controller.game();
    const Narration narration(game, m_session.players(), m_controller.view(Viewpoint::of(seat)), seat);
    const AnyView& view = narration.view();
    const Task task = taskOf(seat);
    SeatOffer offer{.moment = m_moment,
                    .isCalled = task == Task::Choose || task == Task::Vote,
                    .isVoting = task == Task::Vote,
                    .buttons = buttonsOf(seat, task, view)};
    if (!m_controller.hotSeat().onPhones().contains(seat)) {
        return offer;
    }
    if (task == Task::Choose && m_session.mode().features().hints) {
        offer.hint = hintButton(true);
    }
    if (!m_vote.asker() && !m_controller.queue().isPaused() && m_session.whoCanUndo().contains(seat)) {
        offer.undo = undoButton([this, seat] { m_vote.open(seat); });
    }

    offer.waysToRead = waysToRead(seat);
    offer.shortcut =
        task == Task::Choose || task == Task::Watch || task == Task::Forced ? shortcutButton() : std::nullopt;
    const Playhead playhead = m_controller.table().playhead();
    const bool showsResults = view.isOver() && playhead >= narration.end();
    const std::optional<Match>& match = m_session.match();
    const ChosenCards queued = m_controller.queuedByPartnersOf(seat, view);
    m_mirrors[seat].follow(game, narration, seat, playhead, queued);
    const SeatSituation situation{
        .game = game,
        .options = m_session.options(),
        .players = m_session.players(),
        .preferences = m_controller.preferences(),
        .seat = seat,
        .view = view,
        .table = m_mirrors[seat].table(),
        .task = task,
        .awaited = awaited(),
        .undoAsker = m_vote.asker(),
        .guidance = guidanceFor(task),
        .marks = m_controller.table().seats().phoneMarks(),
        .match = match && showsResults ? match->after(view.standings) : match,
        .showsResults = showsResults,
        .queuedByPartners = queued,
        .pointedAt = m_controller.pointedAt(),
        .isOpening = std::cmp_less(m_session.moveCount(), 2 * view.seatCount),
        .hasSceneShown = playhead.event > game.presenter.lastScene(view).value_or(EventRange()).first,
        .ready = commonTask() ? m_pressed : Seats(),
        .wasUndoRefused = m_wasUndoRefused,
        .certainWinner = offer.shortcut ? m_controller.certainWinner() : std::nullopt,
        .goals = m_controller.goals()};
    addWords(offer, situation);
    offer.picture = pictureOf(situation, [&](int place, const HeldCard& card) {
        return card.zone.seat == seat
                   ? moveButtons(game.presenter.question(view, {card.face}, false), seat, place)
                   : pointingButtons(card);
    });
    return offer;
}

bool Room::press(Seat seat, const Tap& tap) {
    SeatOffer offer = offerTo(seat);
    for (const HandCard& card : offer.picture.hand) {
        std::ranges::copy(card.buttons, std::back_inserter(offer.buttons));
    }
    for (const ShownSeat& partner : offer.picture.seats) {
        for (const HandCard& card : partner.hand) {
            std::ranges::copy(card.buttons, std::back_inserter(offer.buttons));
        }
    }
    std::ranges::copy(offer.waysToRead, std::back_inserter(offer.buttons));
    for (const std::optional<OfferedButton>& tool : {offer.hint, offer.undo, offer.shortcut}) {
        if (tool) {
            offer.buttons.push_back(*tool);
        }
    }
    const auto pressed = std::ranges::find(offer.buttons, tap, &OfferedButton::tap);
    if (pressed == offer.buttons.end() || pressed->whyNot) {
        return false;
    }
    pressed->press();
    return true;
}

void Room::beginMoment() {
    ++m_moment;
    m_pressed = {};
    emit changed();
}

std::optional<Task> Room::commonTask() const {
    const AnimationQueue::State state = m_controller.queue().state();
    if (state == AnimationQueue::State::Waiting) {
        return Task::Continue;
    }
    return state == AnimationQueue::State::Settled && !m_session.toMove() ? std::optional(Task::PlayAgain)
                                                                          : std::nullopt;
}

Task Room::taskOf(Seat seat) const {
    if (m_vote.asker()) {
        return m_vote.undecided().contains(seat) ? Task::Vote : Task::AwaitOthers;
    }
    if (m_controller.queue().isPaused()) {
        return m_attendance.isInviting() ? Task::AwaitJoining : Task::Paused;
    }
    if (const auto common = commonTask(); common && !m_session.players()[seat].bot) {
        return m_pressed.contains(seat) ? Task::AwaitOthers : *common;
    }
    if (m_controller.turn().playedFor() == seat && !m_controller.turn().isRunning()) {
        return Task::Forced;
    }
    return m_controller.turn().askedOnAPhone() == seat ? Task::Choose : Task::Watch;
}

std::optional<Guidance> Room::guidanceFor(Task task) const {
    if (task == Task::Continue) {
        return m_controller.guidance();
    }
    return task == Task::Choose ? m_controller.turn().guidance() : std::nullopt;
}

/// A phone that is away is not waited for, except on its own turn.
Seats Room::awaited() const {
    if (m_vote.asker()) {
        return m_vote.undecided();
    }
    const Players& players = m_session.players();
    if (!commonTask()) {
        const bool asksAPerson =
            m_session.phase() == GameSession::Phase::Asking && !players[*m_session.toMove()].bot;
        return asksAPerson ? Seats{*m_session.toMove()} : Seats();
    }
    Seats slower;
    for (const Seat seat : m_pressed.empty() ? Seats() : without(players.people(), m_pressed)) {
        if (m_attendance.presenceOf(players[seat].id) == Presence::OnAPhone) {
            slower.push_back(seat);
        }
    }
    return slower;
}

OfferedButton Room::button(Tap::Kind kind, Phrase label, const QString& art, std::function<void()> press,
                           Look look) const {
    return {{kind, m_moment}, std::move(label), art, look, std::move(press)};
}

/// The shared screen goes on by itself. A phone waits for the other phones.
OfferedButton Room::commonButton(Task task, Chooser chooser) {
    const auto press = [this, task, chooser] {
        if (chooser) {
            m_pressed.push_back(*chooser);
            emit changed();
            goOnIfAllHavePressed();
        } else {
            goOn(task);
        }
    };
    if (task == Task::PlayAgain) {
        const bool goesOn =
            matchGoesOn(m_session.match(), m_controller.view(Viewpoint::spectator())->standings);
        return button(
            Tap::Kind::PlayAgain, [goesOn] { return playAgainInWords(goesOn); }, "choice-again", press);
    }
    const Phrase words = [isRecap = m_controller.isRecapping()] {
        return isRecap ? Tr::tr("Back to the game") : Tr::tr("Continue");
    };
    const Phrase forAll = [words, players = m_session.players()] {
        return inEach(languagesAt(players), words).join(u'\n');
    };
    return button(Tap::Kind::Continue, chooser ? words : forAll, "choice-continue",
                  commonTask() == task ? press : std::function<void()>());
}

/// While others play, they keep their places, so that nothing flickers.
Room::Buttons Room::moveButtons(const Question& question, Chooser chooser, std::optional<int> card) {
    PersonsTurn& turn = m_controller.turn();
    const bool isAsked = chooser ? turn.askedOnAPhone() == chooser : turn.isAsking();
    std::vector<AnyMove> advised =
        isAsked ? turn.guidance().value_or(Guidance()).moves : std::vector<AnyMove>();
    if (chooser && !advised.empty()) { // a phone plays one card at a time
        advised.resize(1);
    }
    Buttons buttons;
    for (int number = 0; const Choice& choice : question.choices) {
        OfferedButton& offered = buttons.emplace_back(
            OfferedButton{{Tap::Kind::Choose, m_moment, number++, card}, choice.label, choice.art});
        if (isAsked) {
            const bool standsOut = advised.empty() ? choice.isMain : choice.moves == advised;
            offered.look = standsOut ? Look::Main : Look::Second;
            offered.press = [&turn, choice] { turn.answer(choice); };
            offered.whyNot = turn.whyNot(choice);
            offered.takesFocus = choice.isMain;
            offered.target = choice.target;
            offered.prospect = choice.prospect;
        }
    }
    return buttons;
}

/// With nothing else to press, a person can pull faces.
Room::Buttons Room::buttonsOf(Seat seat, Task task, const AnyView& view) {
    if (m_vote.asker() == seat) {
        return {button(
            Tap::Kind::Refuse, Tr::phrase("Cancel"), "choice-cancel", [this] { m_vote.close(); },
            Look::Second)};
    }
    if (task == Task::Vote) {
        return {
            button(Tap::Kind::Agree, Tr::phrase("Yes"), "choice-done", [this, seat] { m_vote.agree(seat); }),
            button(
                Tap::Kind::Refuse, Tr::phrase("No"), "choice-cancel", [this] { m_vote.refuse(); },
                Look::Second)};
    }
    if (task == Task::Choose) {
        return moveButtons(m_controller.game().presenter.question(view, {}, false), seat, std::nullopt);
    }
    if (task == Task::Continue || task == Task::PlayAgain) {
        return {commonButton(task, seat)};
    }
    Buttons gestures;
    for (const Gesture gesture : offeredGestures) {
        gestures.push_back({{.kind = Tap::Kind::React, .number = static_cast<int>(gesture)},
                            [gesture] { return gestureInWords(gesture); },
                            artOf(gesture),
                            Look::Gesture,
                            [this, seat, gesture] { emit gestured(seat, gesture); }});
    }
    return gestures;
}

/// It goes by the card's face and by no moment, since it is as right after somebody has moved as before.
Room::Buttons Room::pointingButtons(const HeldCard& card) {
    if (!m_controller.canPointAtCardsOf(card.zone.seat)) {
        return {};
    }
    const Tap tap{.kind = Tap::Kind::Point,
                  .number = numberOf(card.zone.seat),
                  .card = static_cast<int>(card.face.index())};
    return {{tap, Tr::phrase("Point at this card"), "pointing-hand", Look::Second,
             [this, card] { m_controller.pointAt(card); }}};
}

/// Each goes by what it leads to and by no moment, so a double tap changes nothing back.
Room::Buttons Room::waysToRead(Seat seat) {
    TextPreferences inTheOther = m_session.players()[seat].textPreferences;
    TextPreferences resized = inTheOther;
    inTheOther.language = nextLanguage(inTheOther.language.value_or(tablesLanguage()));
    resized.isLarge = !resized.isLarge;
    resized.needsPictures = false;
    return {{{.kind = Tap::Kind::Language, .number = static_cast<int>(*inTheOther.language)},
             [inTheOther] { return nativeName(*inTheOther.language); },
             "icon-language",
             Look::Second,
             [=, this] { emit readingChosen(seat, inTheOther); }},
            {{.kind = Tap::Kind::TextSize, .number = resized.isLarge ? 1 : 0},
             resized.isLarge ? Tr::phrase("Large text") : Tr::phrase("Normal text"),
             resized.isLarge ? "sign-plus" : "sign-minus",
             Look::Second,
             [=, this] { emit readingChosen(seat, resized); }}};
}

std::optional<OfferedButton> Room::shortcutButton() const {
    if (!m_controller.certainWinner()) {
        return std::nullopt;
    }
    return OfferedButton{
        {.kind = Tap::Kind::Run}, Tr::phrase("Run to the end"), "icon-end", Look::Second, [this] {
            m_controller.runToTheEnd();
        }};
}

OfferedButton Room::hintButton(bool isAsked) {
    return button(Tap::Kind::Hint, Tr::phrase("Hint"), "choice-hint",
                  isAsked ? [this] { emit hintWanted(); } : std::function<void()>(), Look::Second);
}

OfferedButton Room::undoButton(std::function<void()> press) const {
    return button(Tap::Kind::Undo, Tr::phrase("Undo"), "choice-undo", std::move(press), Look::Second);
}

void Room::goOn(Task task) {
    if (task == Task::Continue) {
        m_controller.queue().proceed();
    } else {
        emit playAgainWanted();
    }
}

void Room::goOnIfAllHavePressed() {
    if (const auto task = commonTask();
        task && !m_controller.queue().isPaused() && !m_pressed.empty() && awaited().empty()) {
        goOn(*task);
    }
}

} // namespace gavestan
