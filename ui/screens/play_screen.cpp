#include "ui/screens/play_screen.h"

#include "ui/kit/keys.h"
#include "ui/screens/card_sheets.h"

namespace gavestan {

PlayScreen::PlayScreen(QWidget* parent)
    : Landmark(parent),
      m_view(std::make_unique<TableView>(m_table, m_queue, this)),
      m_log(new LogPanel(m_table.log(), m_view.get())) {
    setFocusProxy(m_view.get());
    m_view->place(m_log, LogPanel::designPlace, Stage::Side::Mirrored)->hide();
    connect(&m_queue, &AnimationQueue::sounded, this, &PlayScreen::sounded);
    connect(m_view.get(), &TableView::tapped, &m_queue, &AnimationQueue::skip);
    connect(m_view.get(), &TableView::layoutChanged, this, &PlayScreen::offerChanged);
    connect(m_view.get(), &TableView::zoneOpened, this, &PlayScreen::openZone);
    connect(m_view.get(), &TableView::unseenOpened, this, &PlayScreen::openUnseen);
    connect(m_log, &LogPanel::closeWanted, this, &PlayScreen::toggleLog);
    connect(this, &PlayScreen::offerChanged, &m_controls, &TableControls::show);
    connect(&m_controls, &TableControls::resultsWanted, this, &PlayScreen::showResults);
    connect(&m_controls, &TableControls::playAgainWanted, this, &PlayScreen::playAgain);
}

PlayScreen::~PlayScreen() {
    m_director.reset();
    m_queue.clear();
}

void PlayScreen::start(std::unique_ptr<GameHost> host) {
    stop();
    m_director = std::make_unique<Director>(std::move(host), m_table, m_queue, m_preferences);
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
    connect(m_view.get(), &TableView::cardBrought, director, &Director::bring);

    m_controls.follow(*director);
    m_view->setGame(director->game(), director->host().options());
    m_view->setFocus();
    director->start();
}

void PlayScreen::stop() {
    m_director.reset();
    m_queue.clear();
    m_table.reset({}, {}, {});
    dismissResults();
}

bool PlayScreen::isInProgress() const {
    return m_director && m_director->host().toMove() && !m_director->host().cast().peoplesChairs().empty();
}

void PlayScreen::setPreferences(const Preferences& preferences) {
    m_preferences = preferences;
    m_queue.setPace(preferences.pace);
    m_view->setReducedMotion(preferences.reducedMotion);
    m_view->setMemoryAids(preferences.memoryAids);
    if (m_director) {
        m_director->setPreferences(preferences);
    }
}

void PlayScreen::toggleLog() {
    const bool opens = m_log->isHidden();
    if (m_log->isAncestorOf(window()->focusWidget())) {
        m_view->takeFocus();
    }
    m_log->setVisible(opens);
    m_log->raise();
    if (opens && isKeyboardInUse(*this)) {
        m_log->takeFocus();
    }
}

void PlayScreen::showLastShowdown() {
    dismissResults();
    m_view->setFocus();
    m_director->showLastShowdown();
}

bool PlayScreen::backOut() {
    if (!m_log->isHidden()) {
        toggleLog();
        return true;
    }
    if (!m_director->isShowingAgain()) {
        return false;
    }
    m_queue.skip();
    m_queue.proceed();
    return true;
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    const bool isModifier = event->text().isEmpty() && event->modifiers() != Qt::NoModifier;
    if (isArrowKey(*event) || event->key() == Qt::Key_Escape || isModifier) {
        event->ignore();
    } else if (event->isAutoRepeat()) {
        return;
    } else if (m_queue.state() == AnimationQueue::State::Playing) {
        m_queue.skip();
    } else if (const auto digit = digitOf(*event)) {
        m_controls.pressDigit(*digit);
    } else if (isPressKey(*event)) {
        m_queue.proceed();
        m_view->takeFocus();
    }
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/) {
    m_view->setGeometry(rect());
}

void PlayScreen::showResults() {
    dismissResults();
    const GameHost& host = m_director->host();
    m_results = new ResultsSheet(m_director->game().wording, host.view(Viewpoint::spectator()), host.cast(),
                                 m_streaks.whoNeedsStrongerBots(host.cast()), m_view.get());
    connect(m_results, &ResultsSheet::strongerBotsWanted, this, &PlayScreen::playStrongerBots);
    connect(m_results, &ResultsSheet::playAgainWanted, this, &PlayScreen::playAgain);
    connect(m_results, &ResultsSheet::homeWanted, this, &PlayScreen::homeWanted);
    m_results->open();
}

void PlayScreen::dismissResults() {
    if (!m_results.isNull()) {
        m_results->dismiss();
    }
}

void PlayScreen::playAgain() {
    const GameHost& host = m_director->host();
    start(GameHost::deal(host.kind(), host.options(), host.cast()));
}

void PlayScreen::playStrongerBots() {
    const GameHost& host = m_director->host();
    const Cast cast = host.cast().withStrongerBots();
    m_streaks.startAfresh();
    emit botsStrengthened(cast);
    start(GameHost::deal(host.kind(), host.options(), cast));
}

void PlayScreen::openZone(Zone zone) {
    std::vector<Face> faces = m_table.cards().zones()[zone];
    std::ranges::sort(faces);
    emit sheetWanted(
        [&](QWidget* parent) { return new UsedCardsSheet(m_director->game().presenter, faces, parent); });
}

void PlayScreen::openUnseen() {
    emit sheetWanted([&](QWidget* parent) {
        return new UnseenCardsSheet(m_director->game().presenter, m_table.aids(), m_table.reading().language,
                                    parent);
    });
}

} // namespace gavestan
