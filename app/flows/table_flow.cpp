#include "app/flows/table_flow.h"

#include "ui/modes/lesson_at_table.h"
#include "ui/parts/face_buttons.h"
#include "ui/screens/results/lesson_end_dialog.h"

namespace gavestan {

TableFlow::TableFlow(const Shell& shell)
    : m_shell(shell), m_screen(shell.navigator.keep(new PlayScreen(shell))) {
    const auto call = [this](std::function<void()> Sequel::* part, const std::function<void()>& usual) {
        // A copy is called, since it may put another game on the table.
        return [this, part, usual] { std::function(m_sequel.*part ? m_sequel.*part : usual)(); };
    };
    connect(m_screen, &PlayScreen::gameEnded, this, call(&Sequel::noteResult, [] {}));
    connect(m_screen, &PlayScreen::endingWanted, this, call(&Sequel::showEnding, {}));
    connect(m_screen, &PlayScreen::playAgainWanted, this,
            call(&Sequel::playAgain, [this] { m_screen->restart(); }));
    connect(m_screen, &PlayScreen::hintWanted, this,
            call(&Sequel::giveHint, [this] { session().askForHint(); }));
}

void TableFlow::play(LoadedGame game, const Players& players, std::shared_ptr<const TableMode> mode,
                     Sequel sequel) {
    leaveFor(*m_screen); // first, so that the cards are dealt onto a table of the right size
    m_sequel = std::move(sequel);
    m_screen->start(std::move(game), players, std::move(mode));
}

void TableFlow::leaveFor(Screen& kept) {
    m_screen->stop();
    m_shell.navigator.show(kept);
}

void TableFlow::playLesson(const GameKind& kind, const Lesson& lesson, const QList<Player>& people,
                           const std::function<void()>& realGame) {
    const Course course{&kind, &lesson, people, realGame};
    if (people.size() == 1) {
        teach(course, people.first());
    } else {
        std::vector<Dialog::ButtonSpec> answers =
            faceButtons("learner", people, {}, std::bind_front(&TableFlow::teach, this, course));
        answers.push_back(Dialog::cancel());
        m_shell.dialogs.ask({Tr::phrase("Who wants to learn?"), {}, answers, "choice-learn"});
    }
}

void TableFlow::teach(const Course& course, const Player& learner) {
    const Lesson& lesson = *course.lesson;
    if (!lesson.sides.empty()) {
        m_shell.settings.noteOffered(Offer::SidesLesson);
    } else if (!lesson.week.empty()) {
        m_shell.settings.noteOffered(Offer::WeatherLesson);
    } else {
        m_shell.settings.noteLessonOffered(*course.kind);
    }
    const auto atTable = std::make_shared<LessonAtTable>(uiOf(*course.kind), lesson);
    // Queued, since the real game takes the place of the lesson that is calling.
    const auto goOn = [this, course] {
        QMetaObject::invokeMethod(this, course.realGame, Qt::QueuedConnection);
    };
    LessonEndDialog::Ways ways{.play = goOn, .goHome = [this] { m_shell.actions[Command::Home]->trigger(); }};
    if (course.people.size() > 1) {
        ways.teachAnother = [this, course] {
            playLesson(*course.kind, *course.lesson, course.people, course.realGame);
        };
    }
    const auto showEnding = [this, &lesson, ways] {
        m_shell.dialogs.openOn<LessonEndDialog>(*m_screen, lesson, ways);
    };
    const std::optional<Person> asTheyAreNow = m_shell.settings.people().withId(learner.id);
    const Players players = atTable->playersWith(asTheyAreNow ? Player::of(*asTheyAreNow) : learner);
    play(atTable->opening(players), players, atTable, {showEnding, goOn});
}

void TableFlow::offerLessonsBefore(const GameKind& kind, Novelties novelties, const QList<Player>& people,
                                   const std::function<void()>& realGame) {
    const auto goOn = [=, this, &kind] { offerLessonsBefore(kind, novelties, people, realGame); };
    const GameUi& game = uiOf(kind);
    Settings& settings = m_shell.settings;
    // Once they have played with these, they are not new to them.
    const auto skip = [&settings, novelties, realGame] {
        if (novelties.sides) {
            settings.noteOffered(Offer::SidesLesson);
        }
        if (novelties.weather) {
            settings.noteOffered(Offer::WeatherLesson);
        }
        realGame();
    };
    if (!settings.wasLessonOffered(kind)) {
        settings.noteLessonOffered(kind);
        offerLesson([&game] { return Tr::tr("New to %1?").arg(game.wording.title()); },
                    Tr::phrase("A short first game shows you how to play."),
                    {&kind, &game.lesson, people, goOn}, skip);
    } else if (novelties.sides && !settings.wasOffered(Offer::SidesLesson)) {
        settings.noteOffered(Offer::SidesLesson);
        offerLesson(Tr::phrase("New to playing in sides?"),
                    Tr::phrase("Partners win or lose together. A short game shows you how."),
                    {&kind, game.sidesLesson, people, goOn}, skip);
    } else if (novelties.weather && !settings.wasOffered(Offer::WeatherLesson)) {
        settings.noteOffered(Offer::WeatherLesson);
        offerLesson(Tr::phrase("New to the weather?"),
                    Tr::phrase("Each day changes one rule. A short game shows you how."),
                    {&kind, game.weatherLesson, people, goOn}, skip);
    } else {
        realGame();
    }
}

void TableFlow::offerLesson(const Phrase& title, const Phrase& message, const Course& course,
                            const std::function<void()>& skip) {
    std::vector<Dialog::ButtonSpec> answers = faceButtons("take-lesson", course.people, Tr::phrase("Show %1"),
                                                          std::bind_front(&TableFlow::teach, this, course));

    if (answers.size() == 1) {
        answers.front().label = Tr::phrase("Show me how");
        answers.front().art = "choice-learn";
    }
    answers.push_back({"skip-lesson", Tr::phrase("Just play"), "choice-continue", skip});
    m_shell.dialogs.ask({title, message, answers, "choice-learn"})
        ->setReader(commonTextPreferences(Players(course.people)));
}

void TableFlow::playPuzzle(const PuzzleAtTable::Setting& setting, const Player& solver,
                           const Dialog::ButtonSpec& leave, const std::function<void()>& showSolved) {
    const auto puzzle = std::make_shared<PuzzleAtTable>(setting);
    const auto showEnding = [this, puzzle, leave, showSolved] {
        PuzzleMode::isSolved(*session().view(Viewpoint::spectator())) ? showSolved()
                                                                      : showFailure(puzzle, leave);
    };
    const Players players = puzzle->playersWith(solver);
    play(puzzle->opening(players), players, puzzle,
         {.showEnding = showEnding, .giveHint = [this, puzzle] { showHint(puzzle); }});
}

void TableFlow::showHint(const Puzzle& puzzle) {
    session().markHelped(Help::Hint);
    puzzle->give(PuzzleAtTable::Aid::Hint);
    m_shell.dialogs.openForHandHolder<QuestionDialog>(QuestionDialog::Content{
        Tr::phrase("Hint"),
        puzzle->hint(),
        {{"think", Tr::phrase("I'll try that"), "choice-continue"}, answerButton(puzzle)},
        puzzle->hostsArt()});
}

void TableFlow::showFailure(const Puzzle& puzzle, const Dialog::ButtonSpec& leave) {
    const auto why = [&wording = uiOf(session().kind()).wording,
                      view = session().view(Viewpoint::spectator()), players = session().players()] {
        const QStringList notes = view->isOver() ? wording.resultNotes(*view, players) : QStringList();
        return (notes + QStringList{Tr::tr("There is one way to win. Can you find it?")}).join(u' ');
    };
    const auto startWithAHint = [this, puzzle] {
        m_screen->restart();
        showHint(puzzle);
    };
    const Dialog::ButtonSpec hint{"puzzle-hint", Tr::phrase("Hint"), "choice-hint", startWithAHint};
    const Dialog::ButtonSpec again{"again", Tr::phrase("Try again"), "choice-again",
                                   [this] { m_screen->restart(); }};
    m_shell.dialogs.openOn<QuestionDialog>(
        *m_screen,
        QuestionDialog::Content{
            Tr::phrase("Not this time"),
            why,
            {again, puzzle->aid() == PuzzleAtTable::Aid::None ? hint : answerButton(puzzle), leave},
            puzzle->hostsArt()});
}

/// The answer is shown from the start, since a try that has gone wrong has none.
Dialog::ButtonSpec TableFlow::answerButton(const Puzzle& puzzle) {
    return {"show-answer", Tr::phrase("Show the answer"), "choice-learn", [this, puzzle] {
                puzzle->give(PuzzleAtTable::Aid::Answer);
                m_screen->restart();
            }};
}

} // namespace gavestan
