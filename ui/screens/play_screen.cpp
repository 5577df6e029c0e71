#include "ui/screens/play_screen.h"

#include "ui/kit/keys.h"
#include "ui/model/casting.h"

namespace gavestan {

PlayScreen::PlayScreen(GameKeeper& keeper, QWidget* parent) : TableScreen(parent), m_keeper(keeper) {
    connect(&view(), &TableView::layoutChanged, this, &PlayScreen::offerChanged);
    connect(this, &PlayScreen::offerChanged, &m_controls, &TableControls::show);
    connect(&m_controls, &TableControls::resultsWanted, this, &PlayScreen::showResults);
    connect(&m_controls, &TableControls::playAgainWanted, this,
            [this] { playNext(m_director->host().cast()); });
}

void PlayScreen::start(std::unique_ptr<GameHost> host) {
    stop();
    m_keeper.keep(*host);
    m_director = std::make_unique<Director>(std::move(host), table(), queue(), m_preferences);
    Director* director = m_director.get();
    connect(director, &Director::offerChanged, this, &PlayScreen::offerChanged);
    if (director->host().toMove()) { // a record of a finished game is nobody's new win
        const auto count = [this, &game = director->host()] {
            m_streaks.count(game.cast(), game.view(Viewpoint::spectator())->standings);
        };
        connect(director, &Director::finished, this, count, Qt::SingleShotConnection);
    }
    connect(director, &Director::finished, this, &PlayScreen::showResults);
    connect(director, &Director::personCalled, this, [this] { emit sounded(Sound::YourTurn); });
    connect(&view(), &TableView::cardBrought, director, &Director::bring);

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
           !m_director->host().cast().peoplesChairs().empty();
}

void PlayScreen::setPreferences(const Preferences& preferences) {
    m_preferences = preferences;
    TableScreen::setPreferences(preferences);
    if (m_director) {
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
    const Cast cast = m_director->host().cast();
    const LoadedGame game = m_director->host().finishedGame();
    table().seats().setMatchWins(matchAfter(game).value_or(Match()).wins);
    m_results = new ResultsSheet(game, cast, m_streaks.whoNeedsStrongerBots(cast), &view());
    connect(m_results, &ResultsSheet::strongerBotsWanted, this, &PlayScreen::playStrongerBots);
    connect(m_results, &ResultsSheet::playAgainWanted, this, [this] { playNext(m_director->host().cast()); });
    connect(m_results, &ResultsSheet::sameDealWanted, this, [this] {
        const GameHost& host = m_director->host();
        start(std::make_unique<GameHost>(sameDealAgain(host.finishedGame().record, seatsOf(host.cast())),
                                         host.cast()));
    });
    connect(m_results, &ResultsSheet::replayWanted, this,
            [this, record = game.record] { emit replayWanted(record); });
    connect(m_results, &ResultsSheet::saveWanted, this, &PlayScreen::saveWanted);
    connect(m_results, &ResultsSheet::homeWanted, this, &PlayScreen::homeWanted);
    m_results->open();
}

void PlayScreen::dismissResults() {
    if (!m_results.isNull()) {
        m_results->dismiss();
    }
}

void PlayScreen::playNext(const Cast& cast) {
    start(std::make_unique<GameHost>(nextGame(m_director->host().finishedGame(), seatsOf(cast)), cast));
}

void PlayScreen::playStrongerBots() {
    const Cast cast = m_director->host().cast().withStrongerBots();
    m_streaks.startAfresh();
    emit botsStrengthened(cast);
    playNext(cast);
}

} // namespace gavestan
