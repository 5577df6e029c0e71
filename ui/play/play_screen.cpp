#include "ui/play/play_screen.h"

#include "ui/kit/keys.h"
#include "ui/learn/rules_dialog.h"
#include "ui/learn/why_dialog.h"
#include "ui/present/record_seats.h"

namespace gavestan {

PlayScreen::PlayScreen(GameKeeper& keeper, QWidget* parent) : TableScreen(parent), m_keeper(keeper) {
    connect(&view(), &TableView::layoutChanged, this, &PlayScreen::offerChanged);
    connect(this, &PlayScreen::offerChanged, &m_controls, &TableControls::show);
    connect(&m_controls.guide().panel(), &GuidePanel::whyWanted, this, &PlayScreen::showWhy);
    connect(&m_controls, &TableControls::resultsWanted, this, &PlayScreen::showResults);
    connect(&m_controls, &TableControls::playAgainWanted, this,
            [this] { playNext(m_director->host().players()); });
}

void PlayScreen::start(std::unique_ptr<GameHost> host, Director::Occasion occasion) {
    stop();
    if (occasion == Director::Occasion::Game) {
        m_keeper.keep(*host);
    }
    view().setMemoryAids(m_preferences.memoryAids || occasion == Director::Occasion::Lesson);
    m_director = std::make_unique<Director>(std::move(host), occasion, table(), queue(), m_preferences);
    Director* director = m_director.get();
    connect(director, &Director::offerChanged, this, &PlayScreen::offerChanged);
    if (director->host().toMove() &&
        !director->isLesson()) { // neither a finished record nor a lesson is a new win
        const auto count = [this, &game = director->host()] {
            m_streaks.count(game.players(), game.view(Viewpoint::spectator())->standings,
                            game.wasHelpedBy(Help::Seen) || game.wasHelpedBy(Help::Replay));
        };
        connect(director, &Director::finished, this, count, Qt::SingleShotConnection);
    }
    connect(director, &Director::finished, this, &PlayScreen::showResults);
    connect(director, &Director::personCalled, this, [this] { emit sounded(sound::yourTurn); });
    connect(&view(), &TableView::cardBrought, director, &Director::bring);
    connect(&table().cards(), &CardModel::chosenByPerson, director,
            [this](int row) { explainChosenCard(row); });

    m_controls.follow(*director);
    setGame(director->game(), director->host().options());
    view().setFocus();
    director->start();
    emit started();
}

void PlayScreen::stop() {
    m_director.reset();
    m_keeper.release();
    queue().clear();
    table().reset({}, {}, {});
    dismissResults();
}

bool PlayScreen::isUnsaved() const {
    return m_director && !m_keeper.isUpToDate() && m_director->host().toMove() &&
           !m_director->host().players().peoplesChairs().empty();
}

void PlayScreen::setPreferences(const Preferences& preferences) {
    m_preferences = preferences;
    TableScreen::setPreferences(preferences);
    m_controls.guide().hand().setStill(preferences.reducedMotion);
    if (m_director) {
        view().setMemoryAids(preferences.memoryAids || m_director->isLesson());
        m_director->setPreferences(preferences);
    }
}

void PlayScreen::showLastShowdown() {
    dismissResults();
    view().setFocus();
    m_director->showLastShowdown();
}

bool PlayScreen::backOut() {
    if (TableScreen::backOut()) {
        return true;
    }
    if (!m_director->isShowingAgain()) {
        return false;
    }
    queue().skip();
    queue().proceed();
    return true;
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

void PlayScreen::showResults() {
    dismissResults();
    if (m_director->isLesson()) {
        showLessonEnd();
        return;
    }
    const Players players = m_director->host().players();
    const LoadedGame game = m_director->host().finishedGame();
    table().seats().setMatchWins(matchAfter(game).value_or(Match()).wins);
    auto* dialog = new ResultsDialog(game, players, m_streaks.whoNeedsStrongerBots(players), &view());
    connect(dialog, &ResultsDialog::strongerBotsWanted, this, &PlayScreen::playStrongerBots);
    connect(dialog, &ResultsDialog::playAgainWanted, this,
            [this] { playNext(m_director->host().players()); });
    connect(dialog, &ResultsDialog::sameDealWanted, this, [this] {
        const GameHost& host = m_director->host();
        start(std::make_unique<GameHost>(sameDealAgain(host.finishedGame().record, seatsOf(host.players())),
                                         host.players()));
    });
    connect(dialog, &ResultsDialog::replayWanted, this,
            [this, record = game.record] { emit replayWanted(record); });
    connect(dialog, &ResultsDialog::reviewWanted, this,
            [this, record = game.record] { emit reviewWanted(record); });
    connect(dialog, &ResultsDialog::saveWanted, this, &PlayScreen::saveWanted);
    connect(dialog, &ResultsDialog::homeWanted, this, &PlayScreen::homeWanted);
    m_results = dialog;
    dialog->open();
}

void PlayScreen::showLessonEnd() {
    auto* dialog = new LessonEndDialog(m_director->game().lesson, &view());
    connect(dialog, &LessonEndDialog::playWanted, this, &PlayScreen::realGameWanted);
    connect(dialog, &LessonEndDialog::homeWanted, this, &PlayScreen::homeWanted);
    m_results = dialog;
    dialog->open();
}

void PlayScreen::showWhy() {
    emit dialogWanted([this](QWidget* parent) {
        return new WhyDialog(m_director->game().coaching, *m_director->guidance()->advice,
                             table().textPreferences().language, parent);
    });
}

/// Not over a lesson's or a hint's own words.
void PlayScreen::explainChosenCard(int row) {
    if (view().cardLayer().widgetFor(row)->showsTick() && !m_director->guidance()) {
        table().sayAside(view().explanationOf(row));
    }
}

void PlayScreen::dismissResults() {
    if (!m_results.isNull()) {
        m_results->dismiss();
    }
}

void PlayScreen::playNext(const Players& players) {
    if (m_director->isLesson()) {
        emit realGameWanted();
        return;
    }
    start(std::make_unique<GameHost>(nextGame(m_director->host().finishedGame(), seatsOf(players)), players));
}

void PlayScreen::playStrongerBots() {
    const Players players = m_director->host().players().withStrongerBots();
    m_streaks.startAfresh();
    emit botsStrengthened(players);
    playNext(players);
}

} // namespace gavestan
