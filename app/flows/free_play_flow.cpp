#include "app/flows/free_play_flow.h"

#include "core/session/keeping_close.h"
#include "ui/modes/free_play_at_table.h"
#include "ui/parts/introduction.h"
#include "ui/screens/results/more_dialog.h"
#include "ui/screens/results/podium_picture.h"
#include "ui/screens/results/results_dialog.h"

namespace gavestan {

FreePlayFlow::FreePlayFlow(const Shell& shell, TableFlow& table, const ProgressKeeper& progress)
    : m_shell(shell), m_table(table), m_progress(progress) {
    connect(&shell.files, &GameFiles::givenUp, this, [this](const UnfinishedGame& game) {
        m_streaks.end(playersOf(game.record, m_people.family()), game.whoPlayed);
    });
}

void FreePlayFlow::play(LoadedGame game, const Players& players) {
    m_table.play(std::move(game), players, std::make_shared<FreePlayAtTable>(),
                 {.showEnding = [this] { showResults(); },
                  .playAgain = [this] { playNext(m_table.session().players()); },
                  .noteResult = [this] { noteResult(); }});
}

void FreePlayFlow::noteResult() {
    ResultsDialog::prepare(m_table.session().finishedGame(), m_table.session().players(),
                           m_table.screen().view());
    const GameSession& session = m_table.session();
    const Standings standings = session.view(Viewpoint::spectator())->standings;
    const bool wasSeen = session.wasHelpedBy(Help::Seen) || session.wasHelpedBy(Help::Replay);
    m_streaks.count(session.players(), standings, wasSeen);
    if (!wasSeen && !session.wasHelpedBy(Help::Takeover)) {
        noteRecentResults(m_people, session.players(), session.kind(), standings);
    }
}

void FreePlayFlow::showResults() {
    PlayScreen& screen = m_table.screen();
    const LoadedGame game = m_table.session().finishedGame();
    const Players& players = m_table.session().players();
    screen.table().seats().setMatchWins(matchAfter(game).value_or(Match()).wins);
    const ResultsDialog::Extras extras{m_streaks.suggestionFor(players),
                                       screen.table().banter().onThePodium(game.played.standings(), players),
                                       m_progress.badgesToShow(game.record.id, players),
                                       screen.view().carpet(),
                                       noveltyAfter(game),
                                       m_progress.progress().tonight(QDateTime::currentDateTime())};
    const auto* dialog = m_shell.dialogs.openOn<ResultsDialog>(screen, game, players, extras);
    connect(dialog, &ResultsDialog::playAgainWanted, this, [this] { playNext(m_table.session().players()); });
    connect(dialog, &ResultsDialog::rebalancingWanted, this, &FreePlayFlow::rebalance);
    connect(dialog, &ResultsDialog::weatherWanted, this, &FreePlayFlow::playUnderWeather);
    connect(dialog, &ResultsDialog::fewerHandoversWanted, this, &FreePlayFlow::offerFewerHandovers);
    connect(dialog, &ResultsDialog::homeWanted, m_shell.actions[Command::Home], &QAction::trigger);
    connect(dialog, &ResultsDialog::moreWanted, this, &FreePlayFlow::showMore);
    connect(dialog, &ResultsDialog::personChosen, this, &FreePlayFlow::changePersonIn);
}

/// Each only once. The weather is for a family that has played a few games, on a podium with no other advice.
ResultsDialog::Novelty FreePlayFlow::noveltyAfter(const LoadedGame& finished) {
    using enum ResultsDialog::Novelty;
    constexpr int aFewGames = 3;
    constexpr int manyHandovers = 10;
    if (m_noveltyOfferedAt == finished.record.id) {
        return m_novelty;
    }
    const Players& players = m_table.session().players();
    const Progress& progress = m_progress.progress();
    Settings& settings = m_shell.settings;
    m_noveltyOfferedAt = finished.record.id;
    m_novelty = None;
    if (matchGoesOn(finished.record.match, finished.played.standings())) {
        return m_novelty;
    }
    const PlayController& controller = *m_table.screen().controller();
    if (controller.turn().handovers() >= manyHandovers && controller.hotSeat().hasRivalsHere() &&
        !settings.wasOffered(Offer::FewerHandovers)) {
        settings.noteOffered(Offer::FewerHandovers);
        m_novelty = FewerHandovers;
    } else if (m_progress.isRead() && progress.familyGames() >= aFewGames && !progress.hasTriedWeather() &&
               !settings.wasOffered(Offer::Weather) && finished.played.kind().facts().hasWeather &&
               !players.people().empty() && !m_streaks.suggestionFor(players)) {
        settings.noteOffered(Offer::Weather);
        m_novelty = Weather;
    }
    return m_novelty;
}

void FreePlayFlow::offerFewerHandovers() {
    const auto takeUpSides = [this] { emit sidesTakenUp(m_table.session().kind()); };
    m_shell.dialogs.ask(
        {Tr::phrase("Nobody has to look away"),
         Tr::phrase(
             "Each of you can hold your cards on a phone. Or you can all play as one side, against the animals."),
         {{"try-phones", Tr::phrase("Phones"), "choice-phone",
           [this] { m_shell.actions[Command::Phones]->trigger(); }},
          {"try-sides", Tr::phrase("As one side"), "choice-sides", takeUpSides},
          Dialog::cancel()},
         "look-away"});
}

void FreePlayFlow::playUnderWeather() {
    emit weatherTakenUp();
    const GameSession& session = m_table.session();
    const Players players = matchedToPeople(session.players(), m_people, session.kind());
    MatchOptions terms = session.matchOptions();
    terms.weather = WeatherChoice::shuffled();
    const auto deal = [this, &kind = session.kind(), options = session.options(), players, terms] {
        play(newGame(kind, options, recordedSeatsOf(players), terms), players);
    };
    m_table.offerLessonsBefore(session.kind(), {.weather = true}, playersOf(m_shell.settings.company()).all(),
                               deal);
}

void FreePlayFlow::showMore() {
    GameSession& session = m_table.session();
    const LoadedGame game = session.finishedGame();
    const Record& record = game.record;
    std::vector<Dialog::ButtonSpec> ways{
        {"review", Tr::phrase("Review"), "choice-review", [this, record] { emit reviewWanted(record); }},
        {"replay", Tr::phrase("Watch the replay"), "choice-replay",
         [this, record] { emit replayWanted(record); }},
        {"save-picture", Tr::phrase("Save a picture"), "choice-picture", [this] { savePicture(); }},
        {"save-as", Tr::phrase("Save the game"), "choice-save",
         [this] { m_shell.actions[Command::SaveAs]->trigger(); }},
        {"see-table", Tr::phrase("See the table"), "choice-play-all",
         [this] { m_shell.dialogs.closeDialogOn(m_table.screen()); }}};
    const auto dealAgain = [&session, record] {
        session.start(sameDealAgain(record, seatsOf(session.players())), session.players());
    };
    if (!matchGoesOn(record.match, game.played.standings())) {
        ways.insert(ways.begin() + 2,
                    {"same-deal", Tr::phrase("Same cards again"), "choice-deal", dealAgain});
    }
    m_shell.dialogs.open<MoreDialog>(record, ways);
}

void FreePlayFlow::savePicture() {
    const GameSession& session = m_table.session();
    m_shell.picker.askWhereToExport({.title = Tr::tr("Save a picture"),
                                     .name = todaysFileName(session.kind()),
                                     .type = {Tr::tr("Pictures"), ".png"},
                                     .content = podiumPicture(session.finishedGame(), session.players(),
                                                              m_table.screen().view().carpet())});
}

void FreePlayFlow::changePersonIn(Seat seat) {
    const Players& players = m_table.session().players();
    const Player guest = players[seat];
    const auto seatAs = [this, seat, guest](const Person& person) {
        m_table.session().setPlayer(seat, guest.inTheLikenessOf(person));
    };
    const Person unknown{.id = guest.id, .name = guest.name, .guestNumber = guest.guestNumber};
    askWhoTheyAre(m_shell, {m_people.withId(guest.id).value_or(unknown), players, seatAs});
}

void FreePlayFlow::rebalance(const Rebalancing& change) {
    const Players players = change.appliedTo(m_table.session().players());
    m_streaks.startAfresh();
    if (change.kind == Rebalancing::Kind::StrongerBots) {
        emit botsStrengthened(players);
    } else {
        m_people.edit(players[change.seat].id,
                      [&](Person& person) { person.clovers = players[change.seat].clovers; });
    }
    playNext(players);
}

void FreePlayFlow::playNext(const Players& players) {
    const Players matched = matchedToPeople(players, m_people, m_table.session().kind());
    m_table.session().startNext(recordedSeatsOf(matched), matched);
}

} // namespace gavestan
