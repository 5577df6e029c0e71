#include "ui/progress/progress_keeper.h"

#include "core/records/record_reader.h"

namespace gavestan {
namespace {

NewlyEarned earnedBetween(const Progress& before, const Progress& after, const PastGame& game) {
    NewlyEarned earned;
    for (const Seat seat : game.players.peoplesChairs()) {
        const Player& person = game.players[seat];
        const PersonProgress then = before.of(person.id);
        const PersonProgress now = after.of(person.id);
        for (const Badge& badge : story().badges) {
            if (now.has(badge) && !then.has(badge)) {
                earned.badges.append({&badge, person, badge.needed});
            }
        }
    }
    if (const Stop* stop = stopNumbered(game.stop)) {
        const Trail then = before.trailOn(stop->road, game.players[travellersSeat].id);
        const Trail now = after.trailOn(stop->road, game.players[travellersSeat].id);
        earned.stars = now.at(*stop).stars & ~then.at(*stop).stars;
        earned.finishesAPlace = now.hasFinished(placeOf(*stop)) && !then.hasFinished(placeOf(*stop));
    }
    return earned;
}

} // namespace

ProgressKeeper::ProgressKeeper(const DataFolder& folder, People& people)
    : m_folder(folder),
      m_people(people),
      m_job([this](const Reading& reading) { takeUp(reading); },
            [this] {
                m_isReading = false;
                emit failed();
            }) {
    connect(&people, &People::changed, this, [this] {
        if (m_people.family().sameAs != m_sameAs) { // games have passed to another person
            read({});
        }
    });
}

void ProgressKeeper::catchUp() {
    if (!m_isReading) {
        read(m_soFar);
    }
}

void ProgressKeeper::note(const LoadedGame& finished) {
    const PastGame game = PastGame::of(finished, {}, m_people.family());
    const Progress before = progress();
    m_soFar.progress.count(game);
    m_noted.append(game);
    m_lastNoted = game.id;
    // Without the earlier games, old badges would seem new.
    m_earned = m_isRead ? earnedBetween(before, progress(), game) : NewlyEarned();
    emit changed();
}

QList<BadgeStanding> ProgressKeeper::badgesToShow(const QString& game, const Players& players) const {
    QList<BadgeStanding> shown = earnedIn(game).badges;
    if (!shown.isEmpty() || !m_isRead) {
        return shown;
    }
    for (const Seat seat : players.peoplesChairs()) {
        const PersonProgress theirs = progress().of(players[seat].id);
        if (const Badge* nearest = theirs.nearestBadge()) {
            shown.append({nearest, players[seat], theirs.countToward(*nearest)});
        }
    }
    std::ranges::stable_sort(shown, std::greater(), &BadgeStanding::share);
    return shown.mid(0, 1);
}

void ProgressKeeper::read(const Reading& soFar) {
    m_isReading = true;
    m_noted.clear();
    m_sameAs = m_people.family().sameAs;
    m_job.start([folder = m_folder, family = m_people.family(), soFar](const JobControl& job) {
        Reading reading = soFar;
        for (const QString& path : folder.filesOn(DataFolder::Shelf::Finished)) {
            if (job.isCancelled() || reading.paths.contains(path)) {
                continue;
            }
            try {
                if (const LoadedGame game = readRecord(path); !game.played.toMove()) {
                    reading.progress.count(PastGame::of(game, path, family));
                }
                reading.paths.insert(path);
            } catch (const FileError&) {
                continue; // the record book tells of it
            }
        }
        return reading;
    });
}

void ProgressKeeper::takeUp(const Reading& reading) {
    m_soFar = reading;
    for (const PastGame& game : std::as_const(m_noted)) {
        m_soFar.progress.count(game);
    }
    m_isRead = true;
    m_isReading = false;
    m_people.setStrangers(progress().strangers());
    emit changed();
}

} // namespace gavestan
