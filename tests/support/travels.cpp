#include "tests/support/travels.h"

#include "core/session/puzzle_mode.h"
#include "tests/support/journey_play.h"
#include "ui/words/record_seats.h"

#include <QTest>

namespace gavestan::test {
namespace {

void shelve(const AppFixture& app, Record record, const QString& name) {
    record.id = app.settings().traveller().id + u'-' + name;
    record.started = QDateTime(usualDay.addYears(-2), QTime(12, 0));
    DataFolder(app.dataFolder()).write(DataFolder::Shelf::Finished, record);
}

void choose(const AppFixture& app, const std::vector<AnyMove>& moves) {
    const CardLayer& layer = app.screen().view().cardLayer();
    for (const AnyMove move : moves) {
        const auto card = app.controller().game().presenter.cardOf(
            *app.session().toMove(), move, app.controller().narration().view().today());
        const QList<CardWidget*> hand = card ? app.offeredCards() : QList<CardWidget*>();
        const auto found = std::ranges::find_if(hand, [&](const CardWidget* widget) {
            return !widget->showsTick() && app.table()
                                                   .cards()
                                                   .index(layer.rowOf(widget))
                                                   .data(CardModel::FaceRole)
                                                   .value<FaceCode>() == card->face;
        });
        if (found != hand.end()) {
            app.click(app.centreOf(*found));
        }
    }
    const std::vector<Choice> choices = app.turn().question().choices;
    const auto isIt = [&](const Choice& choice) {
        return !choice.whyNot && std::ranges::count(choice.moves, moves.front()) > 0;
    };
    QTest::lastMouseTimestamp += 1000; // or the click might be taken for the second half of a partner's
    app.click("choice-" + QString::number(std::ranges::find_if(choices, isIt) - choices.begin()));
}

void playOn(const AppFixture& app, const std::function<std::vector<AnyMove>(const AnyView&)>& think) {
    for (app.playOut(); !app.isOver(); app.playOut()) {
        if (app.turn().isAsking()) {
            choose(app, think(*app.session().view(Viewpoint::of(*app.session().toMove()))));
        } else {
            app.click("choice-0");
        }
    }
}

QList<Player> whoTravels(const AppFixture& app, Road road) {
    QList<Player> company;
    std::ranges::transform(road == Road::Home ? app.settings().company() : QList{app.settings().traveller()},
                           std::back_inserter(company), Player::of);
    return company;
}

} // namespace

void travel(const AppFixture& app, std::size_t stopCount) {
    const Player traveller = Player::of(app.settings().traveller());
    for (const Stop* stop : std::span(stopsOn(Road::AfterTheFox)).first(stopCount)) {
        const auto number = static_cast<std::uint64_t>(stop->number);
        Random random{number};
        const auto attempt = [&] {
            return stop->puzzle ? solved({*stop->puzzle}, traveller)
                                : playedAt(*stop, traveller, Level::Medium,
                                           number > 15 ? Clovers::Three : Clovers::None, random);
        };
        LoadedGame game = attempt();
        while (!hasWon(game.played.standings(), travellersSeat)) {
            game = attempt();
        }
        game.record.stop = stop->number;
        shelve(app, game.record, "stop-" + QString::number(number));
    }
}

void loseAt(const AppFixture& app, const Stop& stop, std::uint64_t seed) {
    Random random{seed};
    const QList<Player> company = whoTravels(app, stop.road);
    while (true) {
        const LoadedGame game = playedAt(*stop.fittedTo(company.size()), company, allLike(Yardstick::Random),
                                         Clovers::None, random);
        if (starsOf(game).none()) {
            shelve(app, game.record,
                   QStringLiteral("loss-%1-%2").arg(static_cast<int>(stop.number)).arg(seed));
            return;
        }
    }
}

void travelHome(const AppFixture& app, std::size_t stopCount) {
    const QList<Player> company = whoTravels(app, Road::Home);
    for (const Stop* stop : std::span(stopsOn(Road::Home)).first(stopCount)) {
        Random random{static_cast<std::uint64_t>(stop->number)};
        const auto attempt = [&] {
            return playedAt(*stop->fittedTo(company.size()), company, allLike(Level::Medium), Clovers::None,
                            random);
        };
        LoadedGame game = attempt();
        while (!hasWon(game.played.standings(), travellersSeat)) {
            game = attempt();
        }
        shelve(app, game.record, "home-" + QString::number(stop->ordinal));
    }
}

void solveOn(const AppFixture& app, QDate day) {
    shelve(app, solved({puzzleOn(day), day}, Player::of(app.settings().traveller())).record,
           day.toString(Qt::ISODate));
}

LoadedGame solved(const PuzzleTry& attempt, const Player& solver) {
    const PuzzleMode mode(attempt.key);
    const GameKind& kind = *attempt.key.kind;
    Players players = personAndBots(mode.puzzle().seatCount);
    players.replace(solversSeat, solver);
    LoadedGame game = mode.opening(seatsOf(players));
    while (!mode.endsEarly(game.played)) {
        const auto view = game.played.view(Viewpoint::of(*game.played.toMove()));
        if (view->toMove == solversSeat) {
            std::ignore = game.played.play(mode.answer(*view).at(0));
        } else if (mode.puzzle().showsCards()) {
            std::ignore = game.played.play(kind.puzzles()->shownMove(mode.puzzle(), *view));
        } else {
            std::ignore = game.played.play(decide(kind, *view, strongestLevel, BotSeed{}, 0).move);
        }
    }
    game.record.transcript = game.played.transcript();
    game.record.puzzle = attempt;
    return game;
}

void answerRightly(const AppFixture& app) {
    playOn(app, [&](const AnyView& view) { return PuzzleMode(app.session().puzzleTry()->key).answer(view); });
}

void answerWrongly(const AppFixture& app) {
    const PuzzleMode mode(app.session().puzzleTry()->key);
    playOn(app, [&](const AnyView& view) {
        // One card is never enough, and the other move is sure to lose.
        const bool isRight = mode.answer(view) == std::vector{view.legal.front()};
        return std::vector{isRight ? view.legal.back() : view.legal.front()};
    });
}

void playWell(const AppFixture& app, Level level) {
    playOn(app, [&](const AnyView& view) {
        return std::vector{decide(app.session().kind(), view, level, BotSeed{}, 0).move};
    });
}

} // namespace gavestan::test
