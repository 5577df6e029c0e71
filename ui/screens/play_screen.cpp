#include "ui/screens/play_screen.h"

#include "ui/screens/message_sheets.h"

#include <QKeyEvent>

namespace gavestan {

using QueueState = AnimationQueue::State;

PlayScreen::PlayScreen(QWidget* parent)
    : QWidget(parent),
      m_view(std::make_unique<TableView>(m_table, m_queue, this)),
      m_log(new LogPanel(m_table.log(), m_view.get())) {
    setFocusProxy(m_view.get());
    m_view->place(m_log, LogPanel::designPlace, Stage::Side::Mirrored)->hide();
    connect(&m_queue, &AnimationQueue::sounded, this, &PlayScreen::sounded);
    connect(m_view.get(), &TableView::tapped, &m_queue, &AnimationQueue::skip);
    connect(m_view.get(), &TableView::layoutChanged, this, &PlayScreen::offerChanged);
    connect(m_view.get(), &TableView::zoneOpened, this, &PlayScreen::openZone);
    connect(this, &PlayScreen::offerChanged, this, &PlayScreen::showControls);
}

PlayScreen::~PlayScreen() {
    m_director.reset();
    m_queue.clear();
}

void PlayScreen::start(std::unique_ptr<GameHost> host) {
    stop();
    m_director = std::make_unique<Director>(std::move(host), m_table, m_queue);
    Director* director = m_director.get();
    connect(director, &Director::offerChanged, this, &PlayScreen::offerChanged);
    if (director->host().toMove()) { // a record of a finished game is nobody's new win
        const auto count = [this, &game = director->host()] {
            m_streaks.count(game.cast(), game.view(std::nullopt)->standings);
        };
        connect(director, &Director::finished, this, count, Qt::SingleShotConnection);
    }
    connect(director, &Director::finished, this, &PlayScreen::showResults);
    connect(director, &Director::personAsked, this, [this] { emit sounded(Sound::YourTurn); });
    connect(m_view.get(), &TableView::cardBrought, director, &Director::bring);

    m_lastChoices = director->question().choices;
    m_view->setGame(director->game().presenter, director->host().options());
    m_view->setFocus();
    director->setWaitAtShowdown(m_waitAtShowdown);
    director->start();
}

void PlayScreen::stop() {
    m_director.reset();
    m_queue.clear();
    m_table.reset({}, Seat{}, {});
    dismissResults();
}

bool PlayScreen::isInProgress() const {
    return m_director && m_director->host().toMove() && !m_director->host().cast().people().empty();
}

void PlayScreen::setPreferences(const Preferences& preferences) {
    m_queue.setPace(preferences.pace);
    m_view->setReducedMotion(preferences.reducedMotion);
    m_view->setMemoryAids(preferences.memoryAids);
    m_waitAtShowdown = preferences.waitAtShowdown;
    if (m_director) {
        m_director->setWaitAtShowdown(m_waitAtShowdown);
    }
}

void PlayScreen::toggleLog() {
    m_log->setVisible(m_log->isHidden());
    m_log->raise();
}

void PlayScreen::showLastShowdown() {
    dismissResults();
    m_director->showLastShowdown();
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
    const bool isModifier = event->text().isEmpty() && event->modifiers() != Qt::NoModifier;
    if (event->isAutoRepeat() || isModifier) {
        return;
    }
    if (m_queue.state() == QueueState::Playing) {
        m_queue.skip();
    } else if (isEnterKey(*event) || event->key() == Qt::Key_Space) {
        m_queue.proceed();
    }
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/) {
    m_view->setGeometry(rect());
}

std::vector<PlayScreen::Control> PlayScreen::controls() {
    Director* director = m_director.get();
    if (m_table.isShowdown()) {
        Control proceed{[] { return Tr::tr("Continue"); }, "choice-continue"};
        if (director->isShowingAgain()) {
            proceed.label = [] { return Tr::tr("Back to the game"); };
        }
        if (m_queue.state() == QueueState::Waiting) {
            proceed.action = [this] { m_queue.proceed(); };
        }
        return {proceed};
    }
    if (!director->host().toMove() && m_queue.state() == QueueState::Settled) {
        // Results first, where the main button was: a child who taps on and on does not deal them away.
        return {{[] { return Tr::tr("Results"); }, "choice-done", Button::Look::Second,
                 [this] { showResults(); }},
                {[] { return Tr::tr("Play again"); }, "choice-again", Button::Look::Main,
                 [this] { playAgain(); }}};
    }
    if (director->host().cast().people().empty()) {
        return {};
    }

    std::vector<Control> controls;
    for (const Choice& choice : m_lastChoices) {
        const Button::Look look = choice.isMain ? Button::Look::Main : Button::Look::Second;
        Control control{choice.label, choice.picture, choice.whyNot ? Button::Look::Unavailable : look};
        if (director->isAsking()) {
            control.action = [director, number = controls.size()] { director->answer(number); };
        }
        controls.push_back(control);
    }
    if (director->canCancelQueued()) {
        // On the first button: a late click meant for Cancel then finds nothing chosen, and plays nothing.
        controls.front() = {[] { return Tr::tr("Cancel the rest"); }, "choice-cancel", Button::Look::Second,
                            [director] { director->cancelQueued(); }};
    }
    return controls;
}

void PlayScreen::showControls() {
    if (!m_director) {
        return;
    }
    std::vector<Zone> targets;
    if (m_director->isAsking()) {
        m_lastChoices = m_director->question().choices;
        for (const Choice& choice : m_lastChoices) {
            if (choice.target) {
                targets.push_back(*choice.target);
            }
        }
    }
    m_view->setTargets(targets);

    m_controls = controls();
    while (m_buttons.size() < m_controls.size()) {
        const std::size_t number = m_buttons.size();
        Button* button = m_buttons.emplace_back(m_view->addButton());
        button->setObjectName("choice-" + QString::number(number));
        connect(button, &Button::clicked, this, [this, number] {
            m_view->setFocus();
            const auto action = m_controls.at(number).action; // a copy, since it will change the controls
            action();
        });
    }
    for (std::size_t number = 0; number < m_buttons.size(); ++number) {
        Button* button = m_buttons[number];
        const bool isUsed = number < m_controls.size();
        button->setEnabled(isUsed && m_controls[number].action);
        button->setVisible(isUsed);
        if (isUsed) {
            Stage::of(*button).place(button, m_view->tableLayout().buttons.at(number));
            button->setLabel(m_controls[number].label);
            button->setPicture(m_controls[number].picture);
            button->setLook(m_controls[number].look);
        }
    }
}

void PlayScreen::showResults() {
    const GameHost& host = m_director->host();
    m_results = new ResultsSheet(m_director->game().wording, host.view(std::nullopt), host.cast(),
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
    const auto looks = [faces, zone, presenter = &m_director->game().presenter] {
        std::vector<CardLook> cards(faces.size());
        std::ranges::transform(faces, cards.begin(),
                               [&](Face face) { return face ? presenter->look(*face, zone) : CardLook(); });
        return cards;
    };
    emit sheetWanted([looks](QWidget* parent) { return new UsedCardsSheet(looks, parent); });
}

} // namespace gavestan
