#include "ui/screens/journey/stop_cards.h"

#include "ui/present/game_ui.h"
#include "ui/present/game_wording.h"
#include "ui/present/weather_wording.h"
#include "ui/progress/stop_games.h"

namespace gavestan {
namespace {

QString verdictOnATry(bool isWinner, bool didWell, bool isPuzzle) {
    if (isWinner) {
        return isPuzzle ? Tr::tr("Solved!") : Tr::tr("You won!");
    }
    return didWell ? Tr::tr("No win, but a star!") : Tr::tr("Not this time");
}

Phrase foxsLine(Road road, bool isBeaten) {
    if (road == Road::Home) {
        return isBeaten ? Tr::phrase("One fox is no match for a whole family. She's yours, for good!")
                        : Tr::phrase("So near the barn, and yet so far! Shall we go again?");
    }
    return isBeaten ? Tr::phrase("Outfoxed! Me! Oh, take the cow.")
                    : Tr::phrase("So close! The cow stays with me.");
}

} // namespace

TextPreferences readerOn(Road road, const Players& players) {
    TextPreferences reader = commonTextPreferences(players);
    reader.isPolite = reader.isPolite || road == Road::Home;
    return reader;
}

HostCard::Content cardBefore(const Stop& stop, const Players& players, const Trail& trail) {
    const GameUi& game = uiOf(*stop.kind);
    HostCard::Content card{
        .host = hostOf(stop),
        .line = stop.idea,
        .illustration = stop.illustration,
        .scenery = hostOf(stop) == Portrait::Fox && stop.road != Road::Home ? "fox-with-golden-cow"
                                                                            : placeOf(stop).art,
        .whereabouts = whereaboutsOf(stop),
        .kind = stop.kind,
        .title = [&game] { return game.wording.title(); },
        .subtitle =
            [&stop, &game] {
                if (!stop.week.empty()) {
                    return weekInWords(stop.week);
                }
                return stop.puzzle
                           ? game.coaching.puzzleTask()
                           : rulesInWords(*stop.kind, stop.rules, static_cast<int>(stop.rivals.size()) + 1);
            },
        .week = stop.week,
        .rivals = stop.rivals,
        .addressee = readerOn(stop.road, players)};
    for (const Seat seat : stop.sides.seatsOn(Side::First)) {
        card.partners.append(players[seat]);
    }
    const Stars stars = trail.at(stop).stars;
    for (std::size_t star = 0; const Goal& goal : stop.goals) {
        card.rows.append({goal.art, goal.number, goal.words,
                          stars[star++] ? HostCard::Star::Earned : HostCard::Star::Empty});
    }
    return card;
}

HostCard::Content cardAfter(const Stop& stop, const LoadedGame& finished, const Players& players,
                            const Trail& trail, const NewlyEarned& earned) {
    HostCard::Content card = cardBefore(stop, players, trail);
    const bool isWinner = hasWon(finished.played.standings(), travellersSeat);
    const bool didWell = isWinner || earned.stars.any();
    card.followsAGame = true;
    card.illustration.clear();
    card.newBadges = earned.badges;
    card.week = {};
    card.partners.clear();
    card.rivals.clear();
    card.title = [isWinner, didWell, isPuzzle = stop.puzzle.has_value()] {
        return verdictOnATry(isWinner, didWell, isPuzzle);
    };
    card.subtitle = [&wording = uiOf(*stop.kind).wording, view = finished.played.view(Viewpoint::spectator()),
                     players, isWinner, wasHelped = hadHelp(finished.record)] {
        QStringList notes = wording.resultNotes(*view, players).mid(0, 1);
        if (wasHelped) {
            notes.append(Tr::tr("With help, only the first star can be earned."));
        }
        if (notes.isEmpty()) {
            return isWinner ? wording.title() : outcome(*view, players);
        }
        return notes.join(u' ');
    };

    card.mood = didWell ? Mood::Glad : Mood::Calm;
    const Phrase deed =
        stop.puzzle ? Phrase() : story().praise(*finished.played.view(Viewpoint::spectator()));
    const Phrase praise = deed ? deed : placeOf(stop).praise;
    card.line = didWell ? praise : placeOf(stop).comfort;
    if (card.host == Portrait::Fox) {
        card.mood = isWinner ? Mood::Dismayed : Mood::Glad;
        card.line = foxsLine(stop.road, isWinner);
    }
    if (!isWinner && trail.cloversOnOffer(stop) != Clovers::None) {
        card.line =
            stop.road == Road::Home
                ? Tr::phrase("This one is tricky. Bring us clover to munch, and we'll go easy on you!")
                : Tr::phrase("This one is tricky. Take a lucky clover for a head start!");
        card.illustration = QStringList(countOf(trail.cloversOnOffer(stop)), "badge-clover");
    }
    for (std::size_t star = 0; HostCard::Row & row : card.rows) {
        row.star = earned.stars[star++] ? HostCard::Star::New : row.star;
    }
    return card;
}

} // namespace gavestan
