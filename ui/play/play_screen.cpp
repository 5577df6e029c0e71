#include "ui/play/play_screen.h"

#include "ui/kit/keys.h"
#include "ui/learn/rules_dialog.h"
#include "ui/learn/why_dialog.h"
#include "ui/phone/join_dialog.h"
#include "ui/play/pause_dialog.h"
#include "ui/present/record_seats.h"
#include "ui/setup/players_dialog.h"

namespace gavestan {

PlayScreen::PlayScreen(const Shell& shell) : TableScreen(shell) {
    connect(&view(), &TableView::layoutChanged, this, &PlayScreen::showOffer);
    connect(&m_controls.guide().panel(), &GuidePanel::whyWanted, this, &PlayScreen::showWhy);
    connect(&m_controls, &TableControls::resultsWanted, this, [this] { m_modeUi->showEnding(*this); });
    connect(&m_controls, &TableControls::playAgainWanted, this, [this] { m_modeUi->playAgain(*this); });
    connect(&view(), &TableView::portraitTapped, this, &PlayScreen::tapPortrait);
    connect(&shell.settings, &Settings::preferencesChanged, this, &PlayScreen::followPreferences);
    followPreferences();
}

void PlayScreen::start(LoadedGame game, const Players& players, std::shared_ptr<ModeUi> modeUi) {
    stop();
    m_modeUi = std::move(modeUi);
    overruleMemoryAids(m_modeUi->memoryAids());
    m_session =
        std::make_unique<GameSession>(std::move(game), players, m_modeUi->mode(), &shell().files.keeper());
    connect(session(), &GameSession::started, this, &PlayScreen::beginGame);
    connect(session(), &GameSession::finished, this, [this] { m_modeUi->showEnding(*this); });
    connect(session(), &GameSession::botFaltered, this, &PlayScreen::tellOfFalteringBot);
    connect(session(), &GameSession::hintFailed, this, [this] {
        shell().dialogs.tell([] { return Tr::tr("Hint"); },
                             [] { return Tr::tr("No hint could be worked out for this move."); });
    });
    connect(session(), &GameSession::moved, this, [this] {
        if (!m_session->toMove()) {
            m_modeUi->noteResult(*m_session);
            emit gameEnded();
        }
    });

    m_controller = std::make_unique<PlayController>(*m_session, *m_modeUi, table(), queue(),
                                                    shell().settings.preferences(), shell().phones.holders());
    m_undo = std::make_unique<UndoDialogs>(*m_session, m_controller->hotSeat(), shell().dialogs);
    if (m_session->mode().features().phones) {
        m_phoneTable = std::make_unique<PhoneTable>(*m_controller, m_undo->vote(), table(), queue(), shell());
        connect(m_phoneTable.get(), &PhoneTable::playAgainWanted, this,
                [this] { m_modeUi->playAgain(*this); });
        m_codeCard = std::make_unique<CodeCard>(*m_controller, view(), shell().phones);
        connect(m_codeCard.get(), &CodeCard::tapped, this, &PlayScreen::showPhones);
    }
    const TurnAtScreen* turn = &m_controller->turn();
    connect(controller(), &PlayController::offerChanged, this, &PlayScreen::showOffer);
    connect(turn, &TurnAtScreen::personCalled, this, [this] { shell().sounds.play(sound::yourTurn); });
    connect(&view(), &TableView::cardBrought, turn, &TurnAtScreen::bring);
    connect(&table().cards(), &CardModel::chosenByPerson, turn, [this](int row) { explainChosenCard(row); });
    if (m_phoneTable && !m_phoneTable->chairs().awaited().empty()) {
        showPhones(std::nullopt); // first, so that the deal waits for them
    }
    beginGame();
}

void PlayScreen::restart() {
    const Players players = m_session->players();
    start(m_modeUi->freshGame(*m_session), players, m_modeUi);
}

void PlayScreen::stop() {
    queue().clear();
    if (m_phoneTable) { // the join dialog must not outlive its chairs
        shell().dialogs.closeWindowDialog();
    }
    m_codeCard.reset();
    m_phoneTable.reset();
    m_undo.reset();
    m_controller.reset();
    m_session.reset();
    table().reset({}, {}, {});
}

Phrase PlayScreen::title() const {
    return m_session ? m_modeUi->title(*m_session) : Phrase();
}

QList<CommandOffer> PlayScreen::commands() const {
    if (!m_controller) {
        return {{Command::Home}};
    }
    QList<CommandOffer> offers{
        {Command::Home}, {Command::Log}, {Command::Rules}, {Command::Restart}, {Command::SaveAs}};
    const GameMode::Features features = m_session->mode().features();
    const bool peopleArePlaying = !m_controller->hotSeat().peopleHere().empty() && m_session->toMove();
    if (features.standIns) {
        offers.append({Command::Players});
    }
    if (features.phones) {
        offers.append({Command::Phones});
    }
    if (features.hints && peopleArePlaying) {
        offers.append({Command::Hint, m_controller->turn().isAsking()});
    }
    if (m_session->allowsUndo() && peopleArePlaying) {
        offers.append({Command::Undo, !m_undo->whoCanUndo().empty()});
        offers.append({Command::Redo, m_session->canRedo()});
    }
    if (m_controller->canRecap()) {
        offers.append({Command::LastShowdown});
    }
    return offers;
}

void PlayScreen::run(Command command) {
    DialogStack& dialogs = shell().dialogs;
    switch (command) {
    case Command::Players: showPlayers(); break;
    case Command::Phones: showPhones(std::nullopt); break;
    case Command::SaveAs: saveAs(); break;
    case Command::OpenFile:
        if (m_session->toMove()) {
            showPause();
        }
        break;
    case Command::Rules:
        dialogs.open<RulesDialog>(m_controller->game(), m_session->options(), m_session->players());
        break;
    case Command::Hint:
        dialogs.closeWindowDialog();
        if (m_controller->turn().isAsking()) {
            m_modeUi->giveHint(*m_session);
        }
        break;
    case Command::Undo:
        dialogs.closeWindowDialog();
        m_undo->begin();
        break;
    case Command::Redo:
        dialogs.closeWindowDialog();
        m_session->redo();
        break;
    case Command::LastShowdown:
        dialogs.closeAll();
        view().setFocus();
        m_controller->recap();
        break;
    default: TableScreen::run(command); break;
    }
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

void PlayScreen::beginGame() {
    shell().dialogs.closeDialogOn(*this);
    m_hasToldOfABot = false;
    m_controls.follow(*m_controller);
    setGame(m_controller->game(), m_session->options());
    view().setFocus();
    table().banter().beginGame(m_session->botSeed());
    followPreferences();
    m_controller->begin();
    shell().navigator.focusFront();
}

void PlayScreen::showOffer() {
    m_controls.show();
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

void PlayScreen::showPlayers() {
    openPlayersDialog(shell(), m_session->players(), PlayersDialog::Moment::InAGame,
                      [this](Seat seat, const Player& player) { m_session->setPlayer(seat, player); });
}

void PlayScreen::showPhones(std::optional<Seat> chair) {
    shell().dialogs.open<JoinDialog>(shell(), m_phoneTable->chairs(), chair);
}

void PlayScreen::tapPortrait(Seat seat) {
    if (m_phoneTable && table().seats().phoneMarks()[seat].presence == Presence::Away) {
        showPhones(seat);
    } else {
        table().seats().speak(table().banter().whenTapped(seat, table().players()));
    }
}

void PlayScreen::showPause() {
    if (qobject_cast<PauseDialog*>(shell().dialogs.top()) == nullptr) {
        shell().dialogs.open<PauseDialog>(shell().actions);
    }
}

void PlayScreen::saveAs() {
    if (m_session->toMove()) {
        showPause();
    }
    shell().files.askWhereToSave(m_session->kind(), m_session->copyWriter());
}

void PlayScreen::tellOfFalteringBot(Seat seat) {
    if (!std::exchange(m_hasToldOfABot, true)) {
        shell().dialogs.tell(
            [] { return Tr::tr("A bot is stuck"); },
            [player = m_session->players()[seat]] {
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

/// A lesson's or a hint's own words are not covered up.
void PlayScreen::explainChosenCard(int row) {
    if (view().cardLayer().widgetFor(row)->showsTick() && !m_controller->guidance()) {
        table().sayAside(view().explanationOf(row));
    }
}

} // namespace gavestan
