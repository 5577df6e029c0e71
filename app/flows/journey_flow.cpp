#include "app/flows/journey_flow.h"

#include "ui/modes/stop_at_table.h"
#include "ui/parts/rewards.h"
#include "ui/progress/stop_games.h"
#include "ui/screens/journey/stop_cards.h"
#include "ui/words/record_seats.h"

namespace gavestan {

JourneyFlow::JourneyFlow(const Shell& shell, TableFlow& table, const ProgressKeeper& progress, Road road)
    : m_shell(shell),
      m_table(table),
      m_progress(progress),
      m_road(road),
      m_map(shell.navigator.keep(new JourneyScreen(shell, progress, road))) {
    connect(m_map, &JourneyScreen::stopChosen, this, &JourneyFlow::openStop);
    connect(m_map, &JourneyScreen::placeChosen, this, [this](const Place& place) {
        showScene(place, SceneDialog::Moment::Arrival, [this, &place] {
            if (trailOf(m_map->whoPlays().all()).hasFinished(place)) {
                showParting(place);
            }
        });
    });
}

void JourneyFlow::showMap() {
    m_placeToLeave = nullptr;
    m_shell.settings.set(&Preferences::road, m_road);
    m_table.leaveFor(*m_map);
    m_map->makeSureWhoPlays();
}

void JourneyFlow::playOn(const Record& record) {
    Settings& settings = m_shell.settings;
    const Players players = playersOf(record, settings.people().family());
    QStringList known;
    for (const Player& person : travellersIn(players)) {
        if (settings.people().withId(person.id)) {
            known.append(person.id);
        }
    }
    if (!known.isEmpty()) {
        m_road == Road::Home ? settings.setCompany(known)
                             : settings.set(&Preferences::traveller, known.first());
    }

    m_placeToLeave = nullptr;
    playGame(load(record), players);
}

void JourneyFlow::openStop(const Stop& stop) {
    if (&stop == &placeOf(stop).stops.front() && trailOf(m_map->whoPlays().all()).at(stop).tries == 0) {
        showScene(placeOf(stop), SceneDialog::Moment::Arrival, [this, &stop] { showCard(stop); });
    } else {
        showCard(stop);
    }
}

void JourneyFlow::showCard(const Stop& onTheMap) {
    const Company company = m_map->whoPlays().all();
    const Stop& stop = *onTheMap.fittedTo(company.size());
    HostCard::Content card = cardBefore(stop, playersAtStop(stop, company, Clovers::None), trailOf(company));
    card.buttons = waysToPlay(stop, company, {"play-stop", Tr::phrase("Play"), "choice-continue"});
    // Somebody else may have had the offer of the lessons.
    const auto hasNeverWon = [&](const Player& person) {
        return m_progress.progress().of(person.id).wins[stop.kind] == 0;
    };

    if (&placeOf(stop) == &placesOn(m_road).front() && !stop.puzzle &&
        std::ranges::any_of(company, hasNeverWon)) {
        card.buttons.push_back(
            {"stop-lesson", Tr::phrase("Show me how"), "choice-learn", [this, &stop, company] {
                 m_table.playLesson(*stop.kind, uiOf(*stop.kind).lesson, company,
                                    [this, &stop, company] { play(stop, company, Clovers::None); });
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
    const bool isHomecoming = moment == SceneDialog::Moment::Ending && m_road == Road::Home;
    if (isHomecoming) {
        m_shell.sounds.play(sound::win);
    }
    m_shell.dialogs.openOn<SceneDialog>(
        *m_map, place, moment,
        isHomecoming ? m_progress.progress().wayfarers(m_shell.settings.people()) : m_map->whoPlays().all(),
        buttons);
}

void JourneyFlow::showParting(const Place& place) {
    showScene(place, SceneDialog::Moment::Parting, [this, &place] {
        if (&place == &placesOn(m_road).back()) {
            showScene(place, SceneDialog::Moment::Ending, {});
        }
    });
}

/// With clovers on offer, those come first.
std::vector<Dialog::ButtonSpec> JourneyFlow::waysToPlay(const Stop& stop, const Company& company,
                                                        Dialog::ButtonSpec plain) {
    const auto playWith = [this, &stop, company](Clovers clovers) {
        return [this, &stop, company, clovers] {
            m_table.offerLessonsBefore(*stop.kind,
                                       {.weather = !stop.week.empty(), .sides = !stop.sides.empty()}, company,
                                       [this, &stop, company, clovers] { play(stop, company, clovers); });
        };
    };
    plain.run = playWith(Clovers::None);
    const Clovers offered = trailOf(company).cloversOnOffer(stop);
    if (offered == Clovers::None) {
        return {plain};
    }
    plain.label = Tr::phrase("No clovers");
    return {{"take-clovers",
             [offered] { return Tr::tr("Play with %Ln clover(s)", nullptr, countOf(offered)); },
             "badge-clover", playWith(offered)},
            plain};
}

void JourneyFlow::play(const Stop& stop, const Company& company, Clovers clovers) {
    if (stop.puzzle) {
        m_table.playPuzzle({.first = {nextPuzzleAt(stop, trailOf(company).at(stop).stars, freshSeed())},
                            .stop = stop.number,
                            .host = placeOf(stop).host,
                            .name = whereaboutsOf(stop)},
                           company.first(), mapButton(), [this] { showResult(); });
        return;
    }
    const Players players = playersAtStop(stop, company, clovers);
    playGame(StopAtTable::freshGameAt(stop, players), players);
}

void JourneyFlow::playGame(LoadedGame game, const Players& players) {
    m_table.play(std::move(game), players, std::make_shared<StopAtTable>(), {[this] { showResult(); }});
}

void JourneyFlow::showResult() {
    const GameSession& session = m_table.session();
    const Stop& stop = StopAtTable::stopIn(session);
    const Company company = travellersIn(session.players());
    const Trail trail = trailOf(company);
    const NewlyEarned earned = m_progress.earnedIn(session.gameId());
    if (earned.finishesAPlace) {
        m_placeToLeave = &placeOf(stop);
    }

    HostCard::Content card = cardAfter(stop, session.finishedGame(), session.players(), trail, earned);
    card.buttons =
        waysToPlay(stop, company,
                   {"again", [&stop] { return stop.puzzle ? Tr::tr("One more") : Tr::tr("Try again"); },
                    "choice-again"});
    if (trail.at(stop).stars.any()) {
        card.buttons.insert(card.buttons.begin(),
                            {"go-back", Tr::phrase("Onward!"), "choice-continue", [this] { goOn(); }});
    } else {
        card.buttons.push_back(mapButton());
    }
    m_shell.dialogs.openOn<HostCard>(m_table.screen(), card);
}

void JourneyFlow::goOn() {
    const Place* finished = m_placeToLeave;
    showMap();
    if (finished != nullptr) {
        showParting(*finished);
    }
}

Dialog::ButtonSpec JourneyFlow::mapButton() {
    return {"go-back", Tr::phrase("The map"), "choice-journey", [this] { goOn(); }};
}

} // namespace gavestan
