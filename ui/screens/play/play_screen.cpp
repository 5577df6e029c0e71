#include "ui/screens/play/play_screen.h"

#include "ui/kit/keys.h"
#include "ui/parts/goals_dialog.h"
#include "ui/parts/introduction.h"
#include "ui/parts/join_dialog.h"
#include "ui/parts/players_dialog.h"
#include "ui/parts/rules_dialog.h"
#include "ui/parts/why_dialog.h"
#include "ui/words/record_seats.h"

namespace gavestan {

PlayScreen::PlayScreen(const Shell& shell) : TableScreen(shell) {
    connect(&view(), &TableView::layoutChanged, this, &PlayScreen::showOffer);
    connect(&m_controls.guide().panel(), &GuidePanel::whyWanted, this, &PlayScreen::showWhy);
    connect(&m_controls, &TableControls::openHandsWanted, this, &PlayScreen::offerOpenHands);
    connect(&shell.settings.people(), &People::edited, this, &PlayScreen::followPeople);
    connect(&view(), &TableView::personTapped, this, &PlayScreen::changePersonIn);
    connect(&view(), &TableView::portraitTapped, this, &PlayScreen::tapPortrait);
    connect(&shell.settings, &Settings::preferencesChanged, this, &PlayScreen::followPreferences);
    followPreferences();
}

void PlayScreen::start(LoadedGame game, const Players& players, std::shared_ptr<const TableMode> mode) {
    stop();
    m_mode = std::move(mode);
    overruleReadouts(m_mode->showsReadouts());
    m_session =
        std::make_unique<GameSession>(std::move(game), players, m_mode->mode(), &shell().files.keeper());
    connect(session(), &GameSession::started, this, &PlayScreen::beginGame);
    connect(session(), &GameSession::finished, this, &PlayScreen::endingWanted);
    connect(session(), &GameSession::botFaltered, this, &PlayScreen::tellOfFalteringBot);
    connect(session(), &GameSession::hintFailed, this, [this] {
        shell().dialogs.tell(Tr::phrase("Hint"), Tr::phrase("No hint could be worked out for this move."));
    });
    connect(session(), &GameSession::moved, this, [this] {
        if (!m_session->toMove()) {
            emit gameEnded();
        }
    });

    m_controller = std::make_unique<PlayController>(*m_session, *m_mode, table(), queue(),
                                                    shell().settings.preferences(), shell().phones);
    m_room = std::make_unique<Room>(*m_controller, shell().phones);
    connect(m_room.get(), &Room::resultsWanted, this, &PlayScreen::endingWanted);
    connect(m_room.get(), &Room::playAgainWanted, this, &PlayScreen::playAgainWanted);
    connect(m_room.get(), &Room::hintWanted, this, &PlayScreen::hintWanted);
    connect(m_room.get(), &Room::readingChosen, this, &PlayScreen::setReading);
    m_undo = std::make_unique<UndoDialogs>(*m_room, shell().dialogs);
    if (m_session->mode().features().phones) {
        addPhones();
    }
    const PersonsTurn* turn = &m_controller->turn();
    connect(controller(), &PlayController::changed, this, &PlayScreen::showOffer);
    connect(turn, &PersonsTurn::personCalled, this, [this] { shell().sounds.play(sound::yourTurn); });
    connect(&view(), &TableView::heldCardTapped, controller(), [this](const HeldCard& card) {
        if (m_controller->canPointAtCardsOf(card.zone.seat)) {
            m_controller->pointAt(card);
        }
    });
    connect(&view(), &TableView::cardBrought, turn, &PersonsTurn::bring);
    connect(&table().cards(), &CardModel::chosenByPerson, turn, [this](int row) { explainChosenCard(row); });
    if (m_phoneTable && !m_phoneTable->chairs().awaited().empty()) {
        showPhones(std::nullopt); // first, so that the deal waits for them
    }
    beginGame();
}

void PlayScreen::restart() {
    const Players players = m_session->players();
    start(m_mode->freshGame(*m_session), players, m_mode);
}

void PlayScreen::stop() {
    queue().clear();
    if (m_phoneTable) { // the join dialog must not outlive its chairs
        shell().dialogs.closeWindowDialog();
    }
    m_codeCard.reset();
    m_phoneTable.reset();
    m_undo.reset();
    m_room.reset();
    m_controller.reset();
    m_session.reset();
    table().reset({}, {}, {});
}

Phrase PlayScreen::title() const {
    return m_session ? m_mode->title(*m_session) : Phrase();
}

std::optional<Player> PlayScreen::addressee() const {
    if (!m_controller || m_session->phase() != GameSession::Phase::Asking ||
        !m_controller->hotSeat().peopleHere().contains(*m_session->toMove())) {
        return std::nullopt;
    }
    return m_session->players()[*m_session->toMove()];
}

QList<CommandOffer> PlayScreen::commands() {
    if (!m_room) {
        return {{Command::Home}};
    }
    DialogStack& dialogs = shell().dialogs;
    const auto atTheTable = [&dialogs](Command command, const std::function<void()>& run) {
        const auto closeAndRun = [&dialogs, run] {
            dialogs.closeWindowDialog();
            run();
        };
        return CommandOffer{command, closeAndRun, run != nullptr};
    };
    const auto showRules = [this, &dialogs] {
        dialogs.open<RulesDialog>(m_controller->game(), m_session->options(), m_session->players(),
                                  !m_session->week().empty());
    };
    QList<CommandOffer> offers{{Command::Home},
                               {Command::Restart},
                               {Command::Log, [this] { toggleLog(); }},
                               {Command::Rules, showRules},
                               {Command::SaveAs, [this] { saveAs(); }}};
    if (m_session->toMove()) {
        offers.append({Command::OpenFile, [this] { showPause(); }});
    }
    if (!goals().empty()) {
        offers.append(
            {Command::Goals, [this, &dialogs] { dialogs.openForHandHolder<GoalsDialog>(goals()); }});
    }
    if (m_session->mode().features().standIns) {
        offers.append({Command::Players, [this] { showPlayers(); }});
    }
    if (m_phoneTable) {
        offers.append({Command::Phones, [this] { showPhones(std::nullopt); }});
    }
    const SeatOffer offer = m_room->offerToTheScreen();
    if (offer.hint) {
        offers.append(atTheTable(Command::Hint, offer.hint->press));
    }
    if (offer.undo) {
        offers.append(atTheTable(Command::Undo, offer.undo->press));
        offers.append(atTheTable(Command::Redo, m_session->canRedo() ? [this] { m_session->redo(); }
                                                                     : std::function<void()>()));
    }
    if (m_controller->canRecap()) {
        offers.append({Command::LastScene, [this, &dialogs] {
                           dialogs.closeAll();
                           view().setFocus();
                           m_controller->recap();
                       }});
    }
    return offers;
}

void PlayScreen::backOut() {
    if (closeLog()) {
        return;
    }
    if (m_controller->isRecapping()) {
        queue().skip();
        queue().proceed();
    } else {
        showPause();
    }
}

void PlayScreen::hideSecrets() {
    if (m_controller) {
        m_controller->hideHand();
    }
}

/// People on their phones play on while the window is minimised.
void PlayScreen::setCovered(bool isCovered) {
    const bool isOnlyOutOfSight = &shell().navigator.current() == this && !shell().dialogs.coversScreen();
    const bool hasPhones = m_controller && !m_controller->hotSeat().onPhones().empty();
    TableScreen::setCovered(isCovered && !(isOnlyOutOfSight && hasPhones));
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    const bool isModifier = event->text().isEmpty() && event->modifiers() != Qt::NoModifier;
    if (isArrowKey(*event) || event->key() == Qt::Key_Escape || isModifier) {
        event->ignore();
    } else if (event->isAutoRepeat()) {
        return;
    } else if (queue().state() == AnimationQueue::State::Playing) {
        queue().skip();
    } else if (const auto digit = digitOf(*event)) {
        m_controls.pressDigit(*digit);
    } else if (isPressKey(*event)) {
        queue().proceed();
        view().takeFocus();
    }
}

void PlayScreen::addPhones() {
    m_phoneTable = std::make_unique<PhoneTable>(*m_room, shell().phones, shell().settings.people());
    connect(&m_phoneTable->marks(), &PhoneMarks::arrived, this,
            [this] { shell().sounds.play(sound::yourTurn); });
    m_codeCard = std::make_unique<CodeCard>(*m_controller, view(), shell().phones);
    connect(m_codeCard.get(), &CodeCard::tapped, this, &PlayScreen::showPhones);
}

void PlayScreen::beginGame() {
    shell().dialogs.closeDialogOn(*this);
    m_hasToldOfABot = false;
    m_controls.follow(*m_controller);
    setGame(m_controller->game(), m_session->options(), m_session->week());
    view().setFocus();
    table().banter().beginGame(m_session->botSeed());
    followPreferences();
    m_controller->begin();
    shell().navigator.focusFront();
}

void PlayScreen::showOffer() {
    if (m_room) {
        m_controls.show(m_room->offerToTheScreen());
    }
    shell().navigator.refresh();
}

void PlayScreen::followPreferences() {
    const Preferences& preferences = shell().settings.preferences();
    m_controls.guide().hand().setStill(preferences.reducedMotion);
    if (!preferences.botsTalk) {
        table().seats().hush();
    }
    if (m_controller) {
        m_controller->setPreferences(preferences);
        table().banter().setHushed(!preferences.botsTalk || !m_session->mode().features().banter);
    }
}

void PlayScreen::followPeople(const Family& before) {
    const auto looks = [](const Person& person) {
        return std::tie(person.name, person.portrait, person.textPreferences);
    };
    for (const Seat seat : audience().peoplesChairs()) {
        const Player seated = m_session->players()[seat];
        const std::optional<Person> was = before.withId(seated.id);
        const std::optional<Person> is = shell().settings.people().withId(seated.id);
        if (was && is && looks(*was) != looks(*is)) {
            m_session->setPlayer(seat, seated.inTheLikenessOf(*is));
        }
    }
}

void PlayScreen::setReading(Seat seat, const TextPreferences& reading) {
    Player player = m_session->players()[seat];
    player.textPreferences = reading;
    shell().settings.people().edit(player.id, [&](Person& person) { person.textPreferences = reading; });
    if (m_session->players()[seat] != player) { // a visitor is not among the people
        m_session->setPlayer(seat, player);
    }
}

void PlayScreen::offerOpenHands() {
    shell().dialogs.ask(
        {Tr::phrase("Play with open hands?"),
         Tr::phrase(
             "You all see each other's hands, so nobody has to look away. Piles stay face down. Settings can close the hands again."),
         {{"confirm-open-hands", Tr::phrase("Open hands"), "choice-everyone",
           [this] { shell().settings.set(&Preferences::openHands, true); }},
          Dialog::cancel()},
         "choice-look"});
}

void PlayScreen::showPlayers() {
    openPlayersDialog(shell(), m_session->players(), PlayersDialog::Moment::InAGame,
                      [this](Seat seat, const Player& player) { m_session->setPlayer(seat, player); });
}

void PlayScreen::showPhones(std::optional<Seat> chair) {
    shell().dialogs.open<JoinDialog>(shell(), m_phoneTable->chairs(), chair);
}

/// While cards are moving, a tap only skips.
void PlayScreen::changePersonIn(Seat seat) {
    const std::optional<Person> person = shell().settings.people().withId(table().players()[seat].id);
    if (person && queue().state() != AnimationQueue::State::Playing &&
        table().seats().phoneMarks()[seat].presence != Presence::Away) {
        askWhoTheyAre(shell(), {.known = person, .table = table().players()});
    }
}

void PlayScreen::tapPortrait(Seat seat) {
    if (m_phoneTable && table().seats().phoneMarks()[seat].presence == Presence::Away) {
        showPhones(seat);
    } else {
        table().seats().speak(table().banter().whenTapped(seat, table().players()));
    }
}

void PlayScreen::showPause() {
    if (!m_pause.isNull() && shell().dialogs.top() == m_pause) {
        return;
    }
    const auto trigger = [this](Command command) {
        return [this, command] { shell().actions[command]->trigger(); };
    };
    m_pause = shell().dialogs.ask({Tr::phrase("Time for tea"),
                                   {},
                                   {{"stay", Tr::phrase("Keep playing"), "choice-continue"},
                                    {"save-as", Tr::phrase("Save as…"), "choice-save",
                                     trigger(Command::SaveAs), Dialog::Then::StayOpen},
                                    {"open-file", Tr::phrase("Open a file…"), "choice-open",
                                     trigger(Command::OpenFile), Dialog::Then::StayOpen}},
                                   "tea"});
}

void PlayScreen::saveAs() {
    if (m_session->toMove()) {
        showPause();
    }
    shell().picker.askWhereToSave(m_session->kind(), m_session->copyWriter());
}

void PlayScreen::tellOfFalteringBot(Seat seat) {
    if (!std::exchange(m_hasToldOfABot, true)) {
        shell().dialogs.tell(Tr::phrase("A bot is stuck"), [player = m_session->players()[seat]] {
            return Tr::
                tr("The move for %1 could not be worked out, so a simpler bot makes it. The game goes on.")
                    .arg(playerName(player));
        });
    }
}

void PlayScreen::showWhy() {
    shell().dialogs.openForHandHolder<WhyDialog>(m_controller->game().coaching,
                                                 *m_controller->guidance()->advice);
}

/// A lesson's or a hint's own words are not covered up, and nor is a warning.
void PlayScreen::explainChosenCard(int row) {
    if (view().cardLayer().widgetFor(row)->showsTick() && !m_controller->guidance() &&
        !table().readouts().warning) {
        table().sayAside(view().hitTest().explanationOf(row));
    }
}

} // namespace gavestan
