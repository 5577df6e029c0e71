#include "tests/support/app_fixture.h"

#include "tests/support/phone_room.h"
#include "ui/words/record_seats.h"

#include <QDir>
#include <QTest>
#include <QThreadPool>
#include <QWindow>

#include <stdexcept>

namespace gavestan::test {

AppFixture::AppFixture(const QStringList& flags, Family family) : m_family(family) {
    m_stoppedClock.install();
    pretendTodayIs(usualDay);
    restart(flags);
}

AppFixture::~AppFixture() {
    m_opened.reset();
    releaseJobs();
}

void AppFixture::holdJobs() {
    QThreadPool* pool = jobPool();
    for (; m_heldThreads < pool->maxThreadCount(); ++m_heldThreads) {
        pool->start([this] { m_jobGate.acquire(); });
    }
}

void AppFixture::releaseJobs() {
    m_jobGate.release(std::exchange(m_heldThreads, 0));
    jobPool()->waitForDone();
}

void AppFixture::restart(const QStringList& flags) {
    m_opened.reset();
    m_settings.reset();
    const Launch launch =
        readLaunch(QStringList{"gavestan", "--data-dir", m_folder.path(), "--listen", "127.0.0.1:0"} + flags)
            .value_or(Launch());
    m_settings = std::make_unique<Settings>(launch.dataFolder);
    Preferences silent = m_settings->preferences();
    silent.muted = true;
    m_settings->useForThisRun(silent);
    for (const GameUi& game : allGameUis()) {
        if (m_family == Family::KnowsTheGames) {
            m_settings->noteLessonOffered(game.kind);
            m_settings->noteOffered(Offer::WeatherLesson);
            m_settings->noteOffered(Offer::SidesLesson);
            m_settings->noteOffered(Offer::Weather);
            m_settings->noteOffered(Offer::WhoIsHere);
            m_settings->noteOffered(Offer::FewerHandovers);
        }
    }
    m_opened = openWindow(launch, *m_settings, stopTheClock);
    if (!QTest::qWaitForWindowActive(&window())) {
        throw std::runtime_error("the window did not open");
    }
    catchUp();
}

void AppFixture::deal(const GameKind& kind, const Players& players, int number, Preset preset) const {
    deal({.kind = &kind,
          .options = kind.preset(preset, players.seatCount()),
          .seatCount = players.seatCount(),
          .deal = static_cast<DealNumber>(number),
          .headStart = players.headStart()},
         players);
}

void AppFixture::deal(const Transcript& transcript, const Players& players) const {
    flows().play(load({transcript, seatsOf(players), BotSeed{}}), players);
    catchUp();
}

QList<CardWidget*> AppFixture::offeredCards() const {
    QList<CardWidget*> cards = window().findChildren<CardWidget*>();
    cards.removeIf([](const CardWidget* card) { return !card->isVisible() || !card->isOffered(); });
    std::ranges::sort(cards, {}, &QWidget::x);
    return cards;
}

QPoint AppFixture::centreOf(const QWidget* widget) const {
    if (widget == nullptr) {
        throw std::runtime_error("there is no such widget on the screen");
    }
    return widget->mapTo(&window(), widget->rect().center());
}

QPoint AppFixture::pointAt(QPointF design) const {
    const TableView& view = screen().view();
    return view.mapTo(&window(), view.toPixels().map(design).toPoint());
}

void AppFixture::click(QPoint point) const {
    QTest::mouseClick(window().windowHandle(), Qt::LeftButton, {}, point);
    catchUp();
}

void AppFixture::click(const QString& name) const {
    const auto* command = window().findChild<Action*>(name);
    if (find(name) == nullptr && command != nullptr && command->description().place == Action::Place::Menu) {
        click(centreOf(find("menu")));
    }
    if (find(name) == nullptr) {
        throw std::runtime_error("there is no " + name.toStdString() + " on the screen");
    }
    click(centreOf(find(name)));
}

void AppFixture::clickRow(const QString& name, int row) const {
    const auto* list = find<QListView>(name);
    if (list == nullptr || row >= list->model()->rowCount()) {
        throw std::runtime_error("there is no such row of " + name.toStdString() + " on the screen");
    }
    click(list->viewport()->mapTo(&window(), list->visualRect(list->model()->index(row, 0)).center()));
}

void AppFixture::drag(QPoint from, QPoint to) const {
    QWindow* handle = window().windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, {}, from);
    QTest::mouseMove(handle, (from + to) / 2);
    QTest::mouseMove(handle, to);
    QTest::mouseRelease(handle, Qt::LeftButton, {}, to);
    catchUp();
}

void AppFixture::press(Qt::Key key, const QString& text) const {
    if (key >= Qt::Key_F1 && key <= Qt::Key_F12) {
        pressShortcut(key);
        return;
    }
    sendKey({QEvent::KeyPress, key, {}, text}, 1000);
    sendKey({QEvent::KeyRelease, key, {}, text}, 50);
    catchUp();
}

void AppFixture::pressShortcut(QKeyCombination keys) const {
    // Only QTest's keys reach shortcuts.
    QTest::keyClick(window().windowHandle(), keys.key(), keys.keyboardModifiers());
    catchUp();
}

void AppFixture::keepPressing(Qt::Key key, bool isHeld) const {
    sendKey({QEvent::KeyPress, key, {}}, 1000);
    for (int repeats = 0; repeats < 10; ++repeats) {
        sendKey({QEvent::KeyRelease, key, {}, {}, isHeld}, 100);
        sendKey({QEvent::KeyPress, key, {}, {}, isHeld}, 100);
        catchUp();
    }
    sendKey({QEvent::KeyRelease, key, {}}, 100);
    catchUp();
}

void AppFixture::sendKey(QKeyEvent event, int millisecondsLater) const {
    static quint64 clock = 0;
    event.setTimestamp(clock += static_cast<quint64>(millisecondsLater));
    QCoreApplication::sendEvent(window().windowHandle(), &event);
}

void AppFixture::resize(QSize size) const {
    window().resize(size);
    catchUp();
}

void AppFixture::catchUp() const {
    // Until no move comes of it, so that how fast the bots' threads are makes no difference.
    const auto moves = [&] { return screen().session() != nullptr ? session().moveCount() : 0; };
    for (int quietRounds = 0; quietRounds < 2;) {
        const std::size_t before = moves();
        if (!holdsJobs()) {
            jobPool()->waitForDone();
        }
        window().shell().files.keeper().finishSaving();
        m_settings->finishSaving();
        QCoreApplication::processEvents();
        quietRounds = moves() == before ? quietRounds + 1 : 0;
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void AppFixture::pass(int milliseconds) const {
    auto* clock = screen().queue().findChild<QAbstractAnimation*>();
    if (clock->state() == QAbstractAnimation::Running) {
        clock->setCurrentTime(clock->currentTime() + milliseconds);
    }
    catchUp();
}

void AppFixture::letSavesRetry(std::chrono::milliseconds time) const {
    for (; time >= Retry::interval; time -= Retry::interval) {
        for (QTimer* timer : window().shell().files.findChildren<QTimer*>() +
                                 window().shell().picker.findChildren<QTimer*>()) {
            if (timer->isActive()) {
                QMetaObject::invokeMethod(timer, "timeout");
            }
        }
        catchUp();
    }
}

void AppFixture::playOut() const {
    constexpr int longerThanAnyStep = 60'000;
    const auto needsAPerson = [this] {
        return turn().isAsking() || turn().awaitedPerson() || controller().turn().askedOnAPhone() ||
               queueState() == AnimationQueue::State::Waiting;
    };
    for (int steps = 0; !needsAPerson() && !isOver(); ++steps) {
        if (steps > 20'000) {
            throw std::runtime_error("the table never came to rest");
        }
        pass(longerThanAnyStep);
    }
}

void AppFixture::act(Random& random) const {
    if (turn().awaitedPerson()) {
        click("show-cards");
        return;
    }
    if (turn().isAsking()) {
        for (const CardWidget* card : offeredCards()) {
            if (random.oneIn(2)) {
                click(centreOf(card));
            }
        }
    }
    if (find("tick") != nullptr && turn().isAsking() && random.oneIn(2)) {
        click("tick");
    }
    QList<Button*> usable = screen().view().cardLayer().findChildren<Button*>();
    usable.removeIf([](const Button* button) {
        return !button->isVisible() || button->look() == Button::Look::Unavailable;
    });
    if (!usable.isEmpty()) {
        std::ranges::sort(usable, {}, &QObject::objectName);
        click(centreOf(random.pick(usable)));
    }
    playOut();
}

void AppFixture::followTheHand() const {
    const PointingHand* hand = find<PointingHand>();
    if (hand == nullptr) {
        throw std::runtime_error("no hand is pointing");
    }
    click(pointAt(hand->target().center()));
    playOut();
}

void AppFixture::finishWonBy(const GameKind& kind, const Players& players, Seat winner) {
    Random random{0};
    while (true) {
        PlayedGame game({.kind = &kind,
                         .options = kind.preset(Preset::Family, players.seatCount()),
                         .seatCount = players.seatCount(),
                         .deal = static_cast<DealNumber>(m_dealsTried++),
                         .headStart = players.headStart()});
        std::vector<AnyMove> lastChoice;
        while (game.toMove()) {
            lastChoice = game.view(Viewpoint::allCardsUp())->legal;
            std::ignore = game.play(random.pick(lastChoice));
        }
        Transcript transcript = game.transcript();
        const auto stillWins = [&](AnyMove last) {
            transcript.moves.back() = last;
            const auto end =
                std::get<PlayedGame>(PlayedGame::replay(transcript)).view(Viewpoint::spectator());
            return end->isOver() && hasWon(end->standings, winner);
        };
        if (std::ranges::all_of(lastChoice, stillWins)) {
            transcript.moves.pop_back();
            deal(transcript, players);
            for (playOut(); !isOver();) {
                act(random);
            }
            return;
        }
    }
}

Player person(const QString& name, Portrait portrait, TextPreferences textPreferences) {
    return Player::of({personCalled(name).id, name, portrait, textPreferences});
}

Player botIn(Seat chair, Strength strength) {
    return Player::animal(usualCharacterOf(chair), strength);
}

Players personAndBots(int seatCount, const QString& name) {
    QList<Player> seated{person(name)};
    while (seated.size() < seatCount) {
        seated.append(botIn(seatAt(static_cast<int>(seated.size())), Level::Medium));
    }
    return Players(seated);
}

void useNoDisplay() {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // On Windows that platform warns unless it has a folder to look for fonts in. Ours are embedded.
    qputenv("QT_QPA_FONTDIR", QDir::rootPath().toLocal8Bit());
}

} // namespace gavestan::test
