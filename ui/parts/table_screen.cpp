#include "ui/parts/table_screen.h"

#include "ui/kit/keys.h"
#include "ui/parts/cards_dialog.h"
#include "ui/parts/day_dialog.h"

namespace gavestan {

TableScreen::TableScreen(const Shell& shell)
    : AccessibleWidget(shell.dialogs.window()),
      m_shell(shell),
      m_view(std::make_unique<TableView>(m_table, m_queue, this)),
      m_log(new LogPanel(m_table.log(), m_view.get())) {
    setFocusProxy(m_view.get());
    m_log->hide();
    connect(m_view.get(), &TableView::layoutChanged, this, [this] {
        const MatLayout at{playArea(m_view->frame())};
        m_view->place(m_log,
                      at(at.width() - LogPanel::designSize.width() + 8, -10, LogPanel::designSize.width(),
                         LogPanel::designSize.height()),
                      Canvas::Side::Mirrored);
    });
    connect(&m_queue, &AnimationQueue::sounded, &shell.sounds, &SoundPlayer::play);
    connect(&shell.settings, &Settings::preferencesChanged, this, &TableScreen::applyPreferences);
    connect(m_view.get(), &TableView::tapped, this, [this](const Phrase& whatIsThere) {
        if (m_queue.state() == AnimationQueue::State::Playing) {
            m_queue.skip();
        } else {
            m_table.sayAside(whatIsThere);
        }
    });
    connect(m_view.get(), &TableView::zoneOpened, this, &TableScreen::openZone);
    connect(m_view.get(), &TableView::tallyOpened, this, &TableScreen::openTally);
    connect(m_view.get(), &TableView::dayOpened, this, &TableScreen::openDay);
    connect(m_log, &LogPanel::closeWanted, this, &TableScreen::toggleLog);
    applyPreferences();
}

TableScreen::~TableScreen() {
    m_queue.clear();
}

void TableScreen::applyPreferences() {
    const Preferences& preferences = m_shell.settings.preferences();
    m_queue.setPace(preferences.pace);
    m_view->setRewards(preferences.carpet, preferences.cardBack);
    m_view->setReducedMotion(preferences.reducedMotion);
    m_view->showReadouts(m_showsReadouts.value_or(preferences.memoryAids));
}

void TableScreen::toggleLog() {
    const bool opens = m_log->isHidden();
    if (m_log->isAncestorOf(window()->focusWidget())) {
        m_view->takeFocus();
    }
    m_log->setReader(reader());
    m_log->setVisible(opens);
    m_log->raise();
    if (opens && isKeyboardInUse(*this)) {
        m_log->takeFocus();
    }
}

bool TableScreen::closeLog() {
    const bool logIsOpen = !m_log->isHidden();
    if (logIsOpen) {
        toggleLog();
    }
    return logIsOpen;
}

void TableScreen::overruleReadouts(std::optional<bool> areShown) {
    m_showsReadouts = areShown;
    applyPreferences();
}

void TableScreen::setGame(const GameUi& game, const Options& options, const Week& week) {
    m_game = &game;
    m_options = options;
    m_view->setGame(game, options, week);
}

void TableScreen::resizeEvent(QResizeEvent* /*event*/) {
    m_view->setGeometry(rect());
}

void TableScreen::openZone(Zone zone) {
    std::vector<Face> faces = m_table.cards().zones()[zone];
    std::ranges::sort(faces);
    m_shell.dialogs.openForHandHolder<CardsDialog>(m_game->presenter, faces);
}

void TableScreen::openTally() {
    m_shell.dialogs.openForHandHolder<CardsDialog>(m_game->presenter, m_table.readouts().tally);
}

void TableScreen::openDay(Weather weather) {
    m_shell.dialogs.openForHandHolder<DayDialog>(
        weather,
        [book = &m_game->rulebook, options = m_options, weather] { return book->dayRule(weather, options); });
}

} // namespace gavestan
