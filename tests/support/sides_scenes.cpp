#include "core/game/registry.h"
#include "tests/support/scenes.h"
#include "tests/support/side_games.h"

namespace gavestan::test {
namespace {

using SceneVisit = std::function<void(const QString&)>;

void tourChoosingSides(AppFixture& app, const SceneVisit& visit) {
    app.click("home");
    app.click("set-up");
    app.click("unexploded-cow");
    app.click("sides-switch");
    visit("set-up-sides");
    app.click("plus");
    visit("set-up-uneven-sides");
    app.click("banner-1");
    visit("set-up-wrong-sides");
    app.click("sides-switch");
    app.click("home");
}

/// People on the first side, and animals on the other.
Players familyAgainstAnimals(const Sides& sides, const QStringList& names, bool readsLarge) {
    constexpr std::array portraits{Portrait::Girl, Portrait::Man, Portrait::Grandmother, Portrait::Boy};
    const QStringList usualNames = currentLanguage() == Language::Persian
                                       ? QStringList{"سارا", "بابا", "مادربزرگ", "دارا"}
                                       : QStringList{"Sara", "Baba", "Grandma", "Dara"};
    Players players;
    for (int people = 0; const Seat seat : allSeats(sides.size())) {
        if (sides[seat] == Side::First) {
            Player member = person(usualNames.at(people), portraits.at(people), {.isLarge = readsLarge});
            member.name = names.value(people, member.name);
            players.append(member);
            ++people;
        } else {
            players.append(botIn(seat, Level::Medium));
        }
    }
    return players;
}

void tourSideTable(const AppFixture& app, const Transcript& table, const Players& players,
                   const QString& name, const SceneVisit& visit) {
    Random random{3};
    app.deal(table, players);
    for (app.playOut();
         !app.turn().isAsking() || app.session().moveCount() < (table.kind->facts().hasSecrets ? 14U : 5U);) {
        app.act(random);
    }
    if (table.kind->facts().hasSecrets) {
        app.click(app.centreOf(app.offeredCards().last()));
    }
    visit(name);
    app.click("hint");
    visit(name + "-hint");
    while (table.kind->facts().hasSecrets && !app.table().isOnStage()) {
        app.act(random);
    }
    if (table.kind->facts().hasSecrets) {
        visit(name + "-showdown");
    }
}

void tourSidesEnding(const AppFixture& app, const QString& name, const SceneVisit& visit) {
    app.click("rules");
    visit(name + "-rules");
    app.click("done");
    for (Random random{1}; !app.isOver();) {
        app.act(random);
    }
    visit(name + "-results");
    app.click("more");
    app.click("review");
    visit(name + "-review");
    app.click("done");
    visit(name + "-replay");
    app.press(Qt::Key_Escape);
    app.click("go-home");
}

void tourSidesLesson(const AppFixture& app, const GameKind& kind, const SceneVisit& visit) {
    app.click("set-up");
    app.click(idOf(kind));
    app.click("home");
    app.click("learn");
    app.click("learn-sides");
    for (int touches = 0; !app.isOver(); app.followTheHand()) {
        if (touches++ % 4 == 0) {
            visit(idOf(kind) + "-sides-lesson-" + QString::number(touches));
        }
    }
    visit(idOf(kind) + "-sides-lesson-end");
    app.click("go-home");
}

} // namespace

void tourSidesScenes(AppFixture& app, const QStringList& names, const SceneVisit& visit) {
    tourChoosingSides(app, visit);
    for (const GameKind* kind : allGames()) {
        const auto show = [&](const Sides& sides, bool isCrowded) {
            const QString name = QStringLiteral("%1-sides-%2-%3%4")
                                     .arg(idOf(*kind))
                                     .arg(sides.sizeOf(Side::First))
                                     .arg(sides.sizeOf(Side::Second))
                                     .arg(isCrowded ? "-large" : "");
            tourSideTable(app,
                          {.kind = kind,
                           .options = kind->preset(Preset::Family, sides.size()),
                           .seatCount = sides.size(),
                           .deal = DealNumber{1405},
                           .first = Seat{0},
                           .week = isCrowded ? shuffledWeek(DealNumber{1405}) : Week(),
                           .sides = sides},
                          familyAgainstAnimals(sides, names, isCrowded), name, visit);
        };
        if (kind->facts().hasSecrets) {
            show(sidesOf(1, 2), false);
            show(sidesOf(2, 4), false);
        }
        show(kind->facts().hasSecrets ? sidesOf(4, 2) : sidesOf(2, 2), true);
        show(kind->facts().hasSecrets ? sidesOf(3, 3) : sidesOf(2, 2), false);
        tourSidesEnding(app, idOf(*kind) + "-sides", visit);
        tourSidesLesson(app, *kind, visit);
    }
}

} // namespace gavestan::test
