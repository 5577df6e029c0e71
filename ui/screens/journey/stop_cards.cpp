#include "ui/screens/journey/stop_cards.h"

#include "ui/present/game_ui.h"
#include "ui/present/game_wording.h"
#include "ui/progress/stop_games.h"

namespace gavestan {
namespace {

QString verdictOnATry(bool isWinner, bool didWell, bool isPuzzle) {
    if (isWinner) {
        return isPuzzle ? Tr::tr("Solved!") : Tr::tr("You won!");
    }
    return didWell ? Tr::tr("No win, but a star!") : Tr::tr("Not this time");
}

} // namespace

HostCard::Content cardBefore(const Stop& stop, const PersonProgress& progress) {
    const GameUi& game = uiOf(*stop.kind);
    HostCard::Content card{
        .host = hostOf(stop),
        .line = stop.idea,
        .illustration = stop.illustration,
        .scenery = hostOf(stop) == Portrait::Fox ? "fox-with-golden-cow" : placeOf(stop).art,
        .whereabouts = whereaboutsOf(stop),
        .kind = stop.kind,
        .title = [&game] { return game.wording.title(); },
        .subtitle =
            [&stop, &game] {
                return stop.puzzle
                           ? game.coaching.puzzleTask()
                           : rulesInWords(*stop.kind, stop.rules, static_cast<int>(stop.rivals.size()) + 1);
            },
        .rivals = stop.rivals};
    const Stars stars = progress.at(stop).stars;
    for (std::size_t star = 0; const Goal& goal : stop.goals) {
        card.rows.append({goal.art, goal.number, goal.words,
                          stars[star++] ? HostCard::Star::Earned : HostCard::Star::Empty});
    }
    return card;
}

HostCard::Content cardAfter(const Stop& stop, const LoadedGame& finished, const Players& players,
                            const PersonProgress& progress, const NewlyEarned& earned) {
    HostCard::Content card = cardBefore(stop, progress);
    const bool isWinner = hasWon(finished.played.standings(), travellersSeat);
    const bool didWell = isWinner || earned.stars.any();
    card.followsAGame = true;
    card.illustration.clear();
    card.newBadges = earned.badges;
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
    card.line = didWell ? placeOf(stop).praise : placeOf(stop).comfort;
    if (card.host == Portrait::Fox) {
        card.mood = isWinner ? Mood::Dismayed : Mood::Glad;
        card.line = [isWinner] {
            return isWinner ? Tr::tr("Outfoxed! Me! Oh, take the cow.")
                            : Tr::tr("So close! The cow stays with me.");
        };
    }
    if (!isWinner && progress.cloversOnOffer(stop) != Clovers::None) {
        card.line = Tr::phrase("This one is tricky. Take a lucky clover for a head start!");
        card.illustration = QStringList(countOf(progress.cloversOnOffer(stop)), "badge-clover");
    }
    for (std::size_t star = 0; HostCard::Row & row : card.rows) {
        row.star = earned.stars[star++] ? HostCard::Star::New : row.star;
    }
    return card;
}

} // namespace gavestan
