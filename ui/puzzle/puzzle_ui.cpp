#include "ui/puzzle/puzzle_ui.h"

#include "ui/play/play_screen.h"
#include "ui/present/record_seats.h"
#include "ui/shell/message_dialogs.h"

namespace gavestan {

PuzzleUi::PuzzleUi(Setting setting, PlayScreen& screen)
    : m_setting(std::move(setting)),
      m_screen(screen),
      m_mode(std::make_shared<PuzzleMode>(m_setting.first.key)) {}

Players PuzzleUi::playersWith(Player solver) const {
    solver.clovers = Clovers::None;
    Players players({solver});
    for (std::size_t rival = numberOf(m_setting.host); players.seatCount() < m_mode->puzzle().seatCount;
         ++rival) {
        players.append(Player::animal(allCharacters.at(rival % allCharacters.size()), strongestLevel));
    }
    return players;
}

LoadedGame PuzzleUi::opening(const Players& players) const {
    LoadedGame game = m_mode->opening(seatsOf(players));
    game.record.puzzle = m_setting.first;
    game.record.stop = m_setting.stop;
    if (m_aid != Aid::None) {
        game.record.markHelped(Help::Hint);
    }
    return game;
}

/// Where no cards are shown, the title gives the task, since the guide would cover the count of unseen cards.
Phrase PuzzleUi::title(const GameSession& session) const {
    if (m_mode->puzzle().showsCards()) {
        return m_setting.name;
    }
    return [&coaching = uiOf(session.kind()).coaching] { return coaching.puzzleTask(); };
}

std::optional<Guidance> PuzzleUi::guidanceFor(const MoveRequest& request) const {
    if (std::vector<AnyMove> answer =
            m_aid == Aid::Answer ? m_mode->answer(*request.view) : std::vector<AnyMove>();
        !answer.empty()) {
        return Guidance{"choice-hint",
                        [] { return Tr::tr("Here is the answer. Touch what the hand points at."); },
                        std::move(answer)};
    }
    if (!m_mode->puzzle().showsCards()) {
        return std::nullopt;
    }
    return Guidance{"choice-puzzle",
                    [&coaching = uiOf(*m_setting.first.key.kind).coaching] { return coaching.puzzleTask(); }};
}

void PuzzleUi::giveHint(GameSession& session) {
    session.markHelped(Help::Hint);
    m_aid = std::max(m_aid, Aid::Hint);
    m_screen.shell().dialogs.openForHandHolder<QuestionDialog>(QuestionDialog::Content{
        [] { return Tr::tr("Hint"); },
        [&coaching = uiOf(session.kind()).coaching, mode = m_mode] {
            return coaching.puzzleHint(mode->puzzle());
        },
        {{"think", [] { return Tr::tr("I'll try that"); }, "choice-continue"}, answerButton()},
        hostsArt()});
}

LoadedGame PuzzleUi::freshGame(const GameSession& session) const {
    LoadedGame game = opening(session.players());
    game.record.puzzle->number =
        session.puzzleTry()->number + (session.moveCount() > game.played.moveCount() ? 1 : 0);
    return game;
}

void PuzzleUi::showEnding(PlayScreen& screen) {
    const auto view = screen.session()->view(Viewpoint::spectator());
    if (PuzzleMode::isSolved(*view)) {
        emit solved();
        return;
    }
    const auto why = [&wording = uiOf(screen.session()->kind()).wording, view,
                      players = screen.session()->players()] {
        const QStringList notes = view->isOver() ? wording.resultNotes(*view, players) : QStringList();
        return (notes + QStringList{Tr::tr("There is one way to win. Can you find it?")}).join(u' ');
    };
    const auto startWithAHint = [this] {
        m_screen.restart();
        giveHint(*m_screen.session());
    };
    const Dialog::ButtonSpec help =
        m_aid == Aid::None
            ? Dialog::ButtonSpec{"puzzle-hint", [] { return Tr::tr("Hint"); }, "choice-hint", startWithAHint}
            : answerButton();
    screen.shell().dialogs.openOn<QuestionDialog>(
        screen, QuestionDialog::Content{[] { return Tr::tr("Not this time"); },
                                        why,
                                        {{"again", [] { return Tr::tr("Try again"); }, "choice-again",
                                          [this] { m_screen.restart(); }},
                                         help,
                                         m_setting.leave},
                                        hostsArt()});
}

void PuzzleUi::playAgain(PlayScreen& screen) {
    screen.restart();
}

/// The answer is shown from the start, since a try that has gone wrong has none.
Dialog::ButtonSpec PuzzleUi::answerButton() {
    return {"show-answer", [] { return Tr::tr("Show the answer"); }, "choice-learn",
            [this] {
                m_aid = Aid::Answer;
                m_screen.restart();
            }};
}

QString PuzzleUi::hostsArt() const {
    return portraitArt(portraitOf(m_setting.host));
}

} // namespace gavestan
