#include "app/flows/journey_flow.h"

#include "ui/modes/stop_at_table.h"
#include "ui/parts/rewards.h"
#include "ui/progress/stop_games.h"
#include "ui/screens/journey/stop_cards.h"
#include "ui/words/record_seats.h"

namespace gavestan {

JourneyFlow::JourneyFlow(const Shell& shell, TableFlow& table, const ProgressKeeper& progress)
    : m_shell(shell),
      m_table(table),
      m_progress(progress),
      m_map(shell.navigator.keep(new JourneyScreen(shell, progress))) {
    connect(m_map, &JourneyScreen::stopChosen, this, &JourneyFlow::openStop);
    connect(m_map, &JourneyScreen::placeChosen, this, [this](const Place& place) {
        showScene(place, SceneDialog::Moment::Arrival, [this, &place] {
            if (progressOf(traveller()).hasFinished(place)) {
                showParting(place);
            }
        });
    });
}

void JourneyFlow::playOn(const Record& record) {
    const Players players = playersOf(record, m_shell.settings.people().family());
    if (m_shell.settings.people().withId(players[travellersSeat].id)) {
        m_shell.settings.set(&Preferences::traveller, players[travellersSeat].id);
    }
    playGame(load(record), players);
}

void JourneyFlow::openStop(const Stop& stop) {
    if (&stop == &placeOf(stop).stops.front() && progressOf(traveller()).at(stop).tries == 0) {
        showScene(placeOf(stop), SceneDialog::Moment::Arrival, [this, &stop] { showCard(stop); });
    } else {
        showCard(stop);
    }
}

void JourneyFlow::showCard(const Stop& stop) {
    const Player person = traveller();
    HostCard::Content card = cardBefore(stop, progressOf(person));
    card.buttons = waysToPlay(stop, person, {"play-stop", Tr::phrase("Play"), "choice-continue"});
    // Somebody else may have had the offer of the lessons.
    if (&placeOf(stop) == &story().places.front() && !stop.puzzle &&
        progressOf(person).wins[stop.kind] == 0) {
        card.buttons.push_back(
            {"stop-lesson", Tr::phrase("Show me how"), "choice-learn", [this, &stop, person] {
                 m_table.playLesson(*stop.kind, uiOf(*stop.kind).lesson, person,
                                    [this, &stop, person] { play(stop, person, Clovers::None); });
             }});
    }
    m_shell.dialogs.openOn<HostCard>(*m_map, card);
}

void JourneyFlow::showScene(const Place& place, SceneDialog::Moment moment,
                            const std::function<void()>& next) {
    std::vector<Dialog::ButtonSpec> buttons{{"go-on", Tr::phrase("Continue"), "choice-continue", next}};
    if (moment == SceneDialog::Moment::Parting) {
        const auto use = [this, &place, next] {
            useReward(m_shell.settings, place.reward);
            next();
        };
        buttons.insert(buttons.begin(),
                       {"use-keepsake", Tr::phrase("Use it in my games"), "choice-done", use});
    }
    m_shell.dialogs.openOn<SceneDialog>(*m_map, place, moment, traveller().portrait, buttons);
}

void JourneyFlow::showParting(const Place& place) {
    showScene(place, SceneDialog::Moment::Parting, [this, &place] {
        if (&place == &story().places.back()) {
            showScene(place, SceneDialog::Moment::Ending, {});
        }
    });
}

/// With clovers on offer, those come first.
std::vector<Dialog::ButtonSpec> JourneyFlow::waysToPlay(const Stop& stop, const Player& person,
                                                        Dialog::ButtonSpec plain) {
    const auto playWith = [this, &stop, person](Clovers clovers) {
        return [this, &stop, person, clovers] {
            m_table.offerLessonsBefore(*stop.kind, {}, person,
                                       [this, &stop, person, clovers] { play(stop, person, clovers); });
        };
    };
    plain.run = playWith(Clovers::None);
    const Clovers offered = progressOf(person).cloversOnOffer(stop);
    if (offered == Clovers::None) {
        return {plain};
    }
    plain.label = Tr::phrase("No clovers");
    return {{"take-clovers",
             [offered] { return Tr::tr("Play with %Ln clover(s)", nullptr, countOf(offered)); },
             "badge-clover", playWith(offered)},
            plain};
}

void JourneyFlow::play(const Stop& stop, const Player& person, Clovers clovers) {
    if (stop.puzzle) {
        m_table.playPuzzle({.first = {nextPuzzleAt(stop, progressOf(person).at(stop).stars, freshSeed())},
                            .stop = stop.number,
                            .host = placeOf(stop).host,
                            .name = whereaboutsOf(stop)},
                           person, mapButton(), [this] { showResult(); });
        return;
    }
    const Players players = playersAtStop(stop, person, clovers);
    playGame(StopAtTable::freshGameAt(stop, players), players);
}

void JourneyFlow::playGame(LoadedGame game, const Players& players) {
    m_table.play(std::move(game), players, std::make_shared<StopAtTable>(), {[this] { showResult(); }});
}

void JourneyFlow::showResult() {
    const GameSession& session = m_table.session();
    const Stop& stop = *stopNumbered(session.stop());
    const Player person = session.players()[travellersSeat];
    const PersonProgress progress = progressOf(person);
    const NewlyEarned earned = m_progress.earnedIn(session.gameId());

    HostCard::Content card = cardAfter(stop, session.finishedGame(), session.players(), progress, earned);
    card.buttons =
        waysToPlay(stop, person,
                   {"again", [&stop] { return stop.puzzle ? Tr::tr("One more") : Tr::tr("Try again"); },
                    "choice-again"});
    if (progress.at(stop).stars.any()) {
        card.buttons.insert(card.buttons.begin(),
                            {"go-back", Tr::phrase("Onward!"), "choice-continue",
                             [this, &stop, earned] { goOnFrom(stop, earned.finishesAPlace); }});
    } else {
        card.buttons.push_back(mapButton());
    }
    m_shell.dialogs.openOn<HostCard>(m_table.screen(), card);
}

void JourneyFlow::goOnFrom(const Stop& stop, bool finishedItsPlace) {
    showMap();
    if (finishedItsPlace) {
        showParting(placeOf(stop));
    }
}

Dialog::ButtonSpec JourneyFlow::mapButton() {
    return {"go-back", Tr::phrase("The map"), "choice-journey", [this] { showMap(); }};
}

} // namespace gavestan
