#include "ui/screens/home/home_screen.h"

#include "ui/kit/day_watch.h"
#include "ui/kit/keys.h"
#include "ui/screens/home/home_scene.h"
#include "ui/words/record_seats.h"

namespace gavestan {

HomeScreen::HomeScreen(const Shell& shell, const ProgressKeeper& progress)
    : Canvas(shell.dialogs.window()),
      m_shell(shell),
      m_progress(progress),
      m_scene(new PlainDrawing(
          [this](QPainter& painter, const QRectF&) { drawHomeScene(painter, HomeScene::on(frame())); },
          this)),
      m_learn(new Button(Button::Look::Second, Tr::phrase("Learn to play"), "choice-learn", this)),
      m_book(new Button(Button::Look::Second, Tr::phrase("Record book"), "choice-book", this)) {
    setFocusPolicy(Qt::ClickFocus);
    setFirstFocus(m_door);
    m_scene->setAccessibleText({QAccessible::Graphic, Tr::phrase("Gavestan")});
    m_learn->setObjectName("learn");
    m_book->setObjectName("book");
    connect(m_door, &PlayDoor::clicked, this, &HomeScreen::setUpWanted);
    connect(m_journey, &SideDoor::clicked, this, &HomeScreen::journeyWanted);
    connect(m_puzzles, &SideDoor::clicked, this, &HomeScreen::puzzlesWanted);
    connect(&progress, &ProgressKeeper::changed, this, &HomeScreen::showProgress);
    connect(new DayWatch(this), &DayWatch::dayChanged, this, &HomeScreen::showProgress);
    connect(m_continue, &ContinueButton::clicked, &m_savedGames, &SavedGames::continueOffered);
    connect(m_learn, &Button::clicked, this, &HomeScreen::lessonWanted);
    connect(m_book, &Button::clicked, this, &HomeScreen::bookWanted);
    m_company->setObjectName("company");
    m_company->setCount(Tr::phrase("Here tonight"), {});
    connect(m_company, &TravellerButton::clicked, this, &HomeScreen::companyWanted);
    connect(&shell.settings, &Settings::companyChanged, this, &HomeScreen::showProgress);
    connect(&shell.settings.people(), &People::changed, this, &HomeScreen::showProgress);
    connect(&m_savedGames, &SavedGames::changed, this, &HomeScreen::refresh);
    connect(&shell.files, &GameFiles::unfinishedChanged, this, &HomeScreen::refresh);
}

void HomeScreen::refresh() {
    const std::optional<Record> latest = m_savedGames.offerLatest();
    if (latest) {
        m_continue->setGame(*latest->transcript.kind, playersOf(*latest, m_shell.settings.people().family()),
                            load(*latest).played.toMove());
    }
    m_continue->setVisible(latest.has_value());
    showProgress();
    arrange();
}

void HomeScreen::showProgress() {
    m_company->setPeople(playersOf(m_shell.settings.company()));
    m_company->update();
    const Person traveller = m_shell.settings.traveller();
    for (SideDoor* door : {m_journey, m_puzzles}) {
        door->setProgress(m_progress.isRead() ? &m_progress.progress() : nullptr, traveller,
                          m_shell.settings.preferences().road);
    }
}

QColor HomeScreen::barColour() const {
    return nightSky;
}

TextPreferences HomeScreen::reader() const {
    return {.isLarge = commonTextPreferences(playersAt(m_shell.settings.setUp())).isLarge};
}

void HomeScreen::arrange() {
    const HomeScene scene = HomeScene::on(frame());
    place(m_scene, frame());
    place(m_door, scene.door);
    place(m_company, {frame().left() + 12, frame().top() + 2, isPortrait(frame()) ? 176.0 : 220.0, 110},
          Side::Mirrored);
    place(m_journey, scene.sideDoor, Side::Mirrored);
    place(m_puzzles, scene.sideDoor.translated(2 * (frame().center().x() - scene.sideDoor.center().x()), 0),
          Side::Mirrored);

    constexpr qreal button = 250;
    QRectF carpet = middleOf(scene.carpet.adjusted(24, 22, -24, -4), {1170, 210});
    qreal start = (carpet.width() - 2 * button - 8) / 2;
    if (!m_continue->isHidden() && isPortrait(frame())) {
        place(m_continue, middleOf(takeTop(carpet, 108, 4), {640, 98}));
    } else if (!m_continue->isHidden()) {
        start = carpet.width() - 2 * button - 8;
        place(m_continue,
              MatLayout{middleOf(carpet, {carpet.width(), 98})}(0, 0, std::min(626.0, start - 14), 98),
              Side::Mirrored);
    }
    const MatLayout row{middleOf(carpet, {carpet.width(), 70})};
    place(m_learn, row(start, 0, button, 70), Side::Mirrored);
    place(m_book, row(start + button + 8, 0, button, 70), Side::Mirrored);
}

void HomeScreen::keyPressEvent(QKeyEvent* event) {
    if (isEnterKey(*event) && !event->isAutoRepeat()) {
        emit setUpWanted();
    } else {
        Canvas::keyPressEvent(event);
    }
}

} // namespace gavestan
