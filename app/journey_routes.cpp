#include "app/journey_routes.h"

#include "ui/journey/stop_cards.h"
#include "ui/present/record_seats.h"
#include "ui/progress/stop_games.h"
#include "ui/puzzle/puzzle_ui.h"
#include "ui/settings/keepsakes_dialog.h"

namespace gavestan {

JourneyRoutes::JourneyRoutes(const Shell& shell, GameStarter& table, const ProgressKeeper& progress)
    : m_shell(shell),
      m_table(table),
      m_progress(progress),
      m_map(shell.navigator.keep(new JourneyScreen(shell, progress))) {
    connect(m_map, &JourneyScreen::stopChosen, this, &JourneyRoutes::openStop);
    connect(m_map, &JourneyScreen::placeChosen, this, [this](const Place& place) {
        showScene(place, SceneDialog::Moment::Arrival, [this, &place] {
            if (deedsOf(traveller()).hasFinished(place)) {
                showParting(place);
            }
        });
    });
    connect(m_stopUi.get(), &StopUi::endingWanted, this, &JourneyRoutes::showResult);
}

void JourneyRoutes::playOn(const Record& record) {
    const Players players = playersOf(record, m_shell.settings.people().family());
    if (m_shell.settings.people().withId(players[travellersSeat].id)) {
        m_shell.settings.set(&Preferences::traveller, players[travellersSeat].id);
    }
    m_table.play(load(record), players, m_stopUi);
}

void JourneyRoutes::openStop(const Stop& stop) {
    if (&stop == &placeOf(stop).stops.front() && deedsOf(traveller()).at(stop).tries == 0) {
        showScene(placeOf(stop), SceneDialog::Moment::Arrival, [this, &stop] { showCard(stop); });
    } else {
        showCard(stop);
    }
}

void JourneyRoutes::showCard(const Stop& stop) {
    const Player person = traveller();
    HostCard::Content card = cardBefore(stop, deedsOf(person));
    card.buttons = waysToPlay(stop, person, {"play-stop", [] { return Tr::tr("Play"); }, "choice-continue"});
    // Somebody else may have had the offer of the lessons.
    if (&placeOf(stop) == &story().places.front() && !stop.puzzle && deedsOf(person).wins[stop.kind] == 0) {
        card.buttons.push_back({"stop-lesson", [] { return Tr::tr("Show me how"); }, "choice-learn",
                                [this, &stop, person] {
                                    m_table.playLesson(*stop.kind, person, [this, &stop, person] {
                                        play(stop, person, Clovers::None);
                                    });
                                }});
    }
    m_shell.dialogs.openOn<HostCard>(*m_map, card);
}

void JourneyRoutes::showScene(const Place& place, SceneDialog::Moment moment,
                              const std::function<void()>& next) {
    std::vector<Dialog::ButtonSpec> buttons{
        {"go-on", [] { return Tr::tr("Continue"); }, "choice-continue", next}};
    if (moment == SceneDialog::Moment::Parting) {
        const auto use = [this, &place, next] {
            useKeepsake(m_shell.settings, place.keepsake);
            next();
        };
        buttons.insert(buttons.begin(),
                       {"use-keepsake", [] { return Tr::tr("Use it in my games"); }, "choice-done", use});
    }
    m_shell.dialogs.openOn<SceneDialog>(*m_map, place, moment, traveller().portrait, buttons);
}

void JourneyRoutes::showParting(const Place& place) {
    showScene(place, SceneDialog::Moment::Parting, [this, &place] {
        if (&place == &story().places.back()) {
            showScene(place, SceneDialog::Moment::Ending, {});
        }
    });
}

/// With clovers on offer, those come first.
std::vector<Dialog::ButtonSpec> JourneyRoutes::waysToPlay(const Stop& stop, const Player& person,
                                                          Dialog::ButtonSpec plain) {
    const auto playWith = [this, &stop, person](Clovers clovers) {
        return [this, &stop, person, clovers] {
            m_table.offerLessonBefore(*stop.kind, person,
                                      [this, &stop, person, clovers] { play(stop, person, clovers); });
        };
    };
    plain.run = playWith(Clovers::None);
    const Clovers offered = deedsOf(person).cloversOnOffer(stop);
    if (offered == Clovers::None) {
        return {plain};
    }
    plain.label = [] { return Tr::tr("No clovers"); };
    return {{"take-clovers",
             [offered] { return Tr::tr("Play with %Ln clover(s)", nullptr, countOf(offered)); },
             "badge-clover", playWith(offered)},
            plain};
}

void JourneyRoutes::play(const Stop& stop, const Player& person, Clovers clovers) {
    if (stop.puzzle) {
        playPuzzle(stop, person);
        return;
    }
    const Players players = playersAtStop(stop, person, clovers);
    m_table.play(StopUi::freshGameAt(stop, players), players, m_stopUi);
}

void JourneyRoutes::playPuzzle(const Stop& stop, const Player& person) {
    const auto puzzle = std::make_shared<PuzzleUi>(
        PuzzleUi::Setting{.first = {nextPuzzleAt(stop, deedsOf(person).at(stop).stars, freshSeed())},
                          .stop = stop.number,
                          .host = placeOf(stop).host,
                          .name = whereaboutsOf(stop),
                          .leave = mapButton()},
        m_table.screen());
    connect(puzzle.get(), &PuzzleUi::solved, this, &JourneyRoutes::showResult);
    const Players players = puzzle->playersWith(person);
    m_table.play(puzzle->opening(players), players, puzzle);
}

void JourneyRoutes::showResult() {
    const GameSession& session = *m_table.screen().session();
    const Stop& stop = *stopNumbered(session.stop());
    const Player person = session.players()[travellersSeat];
    const Deeds deeds = deedsOf(person);
    const News news = m_progress.newsOf(session.gameId());

    HostCard::Content card = cardAfter(stop, session.finishedGame(), session.players(), deeds, news);
    card.buttons =
        waysToPlay(stop, person,
                   {"again", [&stop] { return stop.puzzle ? Tr::tr("One more") : Tr::tr("Try again"); },
                    "choice-again"});
    if (deeds.at(stop).stars.any()) {
        card.buttons.insert(card.buttons.begin(),
                            {"go-back", [] { return Tr::tr("Onward!"); }, "choice-continue",
                             [this, &stop, news] { goOnFrom(stop, news.finishesAPlace); }});
    } else {
        card.buttons.push_back(mapButton());
    }
    m_shell.dialogs.openOn<HostCard>(m_table.screen(), card);
}

void JourneyRoutes::goOnFrom(const Stop& stop, bool finishedItsPlace) {
    showMap();
    if (finishedItsPlace) {
        showParting(placeOf(stop));
    }
}

Dialog::ButtonSpec JourneyRoutes::mapButton() {
    return {"go-back", [] { return Tr::tr("The map"); }, "choice-journey", [this] { showMap(); }};
}

} // namespace gavestan
