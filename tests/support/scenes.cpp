#include "tests/support/scenes.h"

#include "core/game/registry.h"
#include "core/records/qt_text.h"
#include "tests/support/naming.h"
#include "ui/unexploded_cow/pieces.h"
#include "ui/words/record_seats.h"

#include <QLineEdit>

#include <ranges>

namespace gavestan::test {
namespace {

class Tour {
public:
    Tour(AppFixture& app, QStringList names, std::function<void(const QString&)> visit)
        : m_app(app), m_names(std::move(names)), m_visit(std::move(visit)) {}

    void home() {
        m_visit("home");
        dialog("menu", "home-menu");
        dialog("book", "book-empty");
        m_app.click("set-up");
        m_visit("set-up");
        m_app.click("terms");
        m_app.click("booklet");
        m_visit("set-up-booklet");
        dialog("house", "house-rules");
        m_app.click("terms");
        m_app.click("family");
        m_app.click("done");
        m_app.click("chair-0");
        m_app.click("new-person");
        m_app.find<QLineEdit>()->setText(ownName());
        m_visit("new-person");
        m_app.click("sit");
        m_app.click("unexploded-cow");
        for (int chairs = 4; chairs <= mostSeats; ++chairs) {
            m_app.click("plus");
            m_app.click("chair-" + QString::number(chairs - 1));
            m_app.click("bot-" + toQString(strengthNames.at(chairs - 2)));
            m_app.click("done");
            m_app.click("chair-0");
            m_app.click("clovers-" + QString::number(chairs - 3));
            m_app.click("done");
            m_visit("set-up-" + QString::number(chairs) + "-chairs");
        }
        dialog("chair-0", "who-sits-here");
        m_app.click("rules");
        dialog("page-2", "rules-head-starts");
        dialog("settings", "settings");
        dialog("about", "about");
        dialog("print", "print");
        m_app.click("open");
        m_visit("open-nothing");
        m_app.click("type-deal");
        m_app.find<QLineEdit>()->setText("۱۴۰۵");
        m_visit("deal-number");
        m_app.press(Qt::Key_Escape);
        dialog("players", "players");
        m_app.press(Qt::Key_F1);
        m_visit("help");
        m_app.press(Qt::Key_Escape);
        m_app.flows().openFile("lost.gavestan");
        m_visit("bad-file");
        m_app.press(Qt::Key_Escape);
    }

    void table(const GameKind& kind, int seatCount) {
        const QString name = toQString(kind.facts().id) + u'-' + QString::number(seatCount);
        Random random{static_cast<std::uint64_t>(seatCount)};
        m_app.deal(kind, players(seatCount), 1405);
        m_app.playOut();
        while (!m_app.turn().isAsking() || m_app.session().moveCount() < 10) {
            m_app.act(random);
        }
        if (kind.facts().hasSecrets) {
            m_app.click(m_app.centreOf(m_app.offeredCards().first()));
        }
        m_visit(name);
        if (kind.facts().hasSecrets) {
            while (!m_app.table().isOnStage()) {
                m_app.act(random);
            }
            m_visit(name + "-showdown");
            if (seatCount == 2) { // where the used pile is not shuffled back at once
                usedCards(random);
            }
        }
        if (seatCount == kind.facts().mostSeats) {
            overTheTable(name, random);
        }
    }

    void winningStreak(const GameKind& kind) {
        for (int wins = 0; wins < Streaks::worthAChange; ++wins) {
            m_app.finishWonBy(kind, players(kind.facts().mostSeats), Seat{0});
        }
        m_visit(toQString(kind.facts().id) + "-stronger-bots");
        m_app.click("stronger");
    }

    /// A child who keeps losing is given clovers, and the animals have their say.
    void headStart(const GameKind& kind) {
        const QString name = toQString(kind.facts().id) + "-clovers";
        Players seated = players(4);
        HeadStart clovers;
        clovers[Seat{0}] = Clovers::Two;
        seated.setHeadStart(clovers);
        for (int losses = 0; losses < Streaks::worthAChange; ++losses) {
            m_app.finishWonBy(kind, seated, Seat{1});
        }
        m_visit(name + "-offer");
        m_app.click("more-clovers");
        m_app.playOut();
        m_app.click(m_app.pointAt(m_app.screen().view().tableLayout().seats[Seat{2}].portrait.center()));
        m_visit(name);
        if (kind.facts().hasSecrets) {
            m_app.deal(kind, Players(m_app.session().players()), 1405);
            m_app.playOut();
            for (Random random{4};
                 !figureOf(m_app.table().seats().statuses()[Seat{0}], unexploded_cow::Figure::Bonus);) {
                m_app.act(random);
            }
            m_visit(name + "-showdown");
        }
    }

    /// With the records of all the games that the tour has played.
    void characters() {
        m_app.click("home");
        m_app.click("set-up");
        dialog("chair-1", "characters");
        m_app.click("chair-5");
        dialog("bot-close", "characters-close");
    }

    /// A child, a grandmother who reads large Persian, a teenager who reads English, and bots.
    void family(const GameKind& kind, int seatCount) {
        const QString name = toQString(kind.facts().id) + "-family-" + QString::number(seatCount);
        Players family = players(seatCount);
        family.replace(Seat{1}, person(m_names.value(1, "مامان‌بزرگ"), Portrait::Grandmother,
                                       {Language::Persian, true, true}));
        family.replace(Seat{2}, person(m_names.value(2, "Dara"), Portrait::Boy, {Language::English, false}));
        Random random{static_cast<std::uint64_t>(seatCount)};
        m_app.deal(kind, family, 1405);
        m_app.playOut();
        for (const auto& [person, who] : {std::pair(Seat{1}, "-large"), std::pair(Seat{2}, "-english")}) {
            while (m_app.session().toMove() != person || m_app.table().isOnStage()) {
                m_app.act(random);
            }
            if (kind.facts().hasSecrets) {
                m_visit(name + who + "-handover");
                m_app.click("show-cards");
                m_app.press(Qt::Key_2, "2");
                m_app.press(Qt::Key_3, "3");
            }
            m_visit(name + who);
            if (seatCount == 3 && person == Seat{1}) {
                m_app.click("hint");
                m_visit(name + who + "-hint");
            }
        }
        if (kind.facts().hasSecrets) {
            familyWithSecrets(name, random);
        } else {
            dialog("settings", name + "-settings");
            while (!m_app.isOver()) {
                m_app.act(random);
            }
            m_visit(name + "-results");
        }
    }

    void match(const GameKind& kind) {
        const Players seated = players(3);
        Record record{{&kind, kind.preset(Preset::Family, 3), 3, DealNumber{7}}, seatsOf(seated), BotSeed{}};
        record.match = Match{.winsNeeded = 3, .game = 3};
        record.match->wins[Seat{0}] = record.match->wins[Seat{2}] = 1;
        m_app.flows().play(load(record), seated);
        m_app.playOut();
        m_visit("match");
        for (Random random{3}; !m_app.isOver();) {
            m_app.act(random);
        }
        m_visit("match-results");
    }

    void manyBadges(const GameKind& kind) {
        Players cousins = players(kind.facts().mostSeats);
        for (const Seat seat : allSeats(3)) {
            cousins.replace(seat, person(QStringList{"Nima", "Bita", "Mina"}.at(numberOf(seat)),
                                         peoplePortraits.at(numberOf(seat) + 1)));
        }
        m_app.finishWonBy(kind, cousins, Seat{0});
        m_visit("many-badges");
    }

    void weather() { tourWeatherScenes(m_app, players(mostSeats), m_visit); }

    void phones() { tourPhoneScenes(m_app, players(mostSeats), m_visit); }

    void guestsMatchWin(const GameKind& kind) {
        const Players seated = guestsAndBots({std::nullopt, Level::Easy}, m_app.people());
        Record record{{&kind, kind.preset(Preset::Family, 2), 2, DealNumber{7}}, seatsOf(seated), BotSeed{}};
        record.match = Match{.winsNeeded = 2, .game = 3};
        record.match->wins[Seat{0}] = record.match->wins[Seat{1}] = 1;
        m_app.flows().play(load(record), seated);
        m_app.playOut();
        for (Random random{3}; !m_app.isOver();) {
            m_app.act(random);
        }
        m_visit("match-won");
        m_app.click("take-name");
        const Person namesake = remember(
            m_app.people(), m_names.isEmpty() ? "Mina" : shortened(u'M' + m_names.first()), Portrait::Lion);
        typeName(m_app, namesake.name);
        m_visit("is-that-you");
        m_app.click("not-me");
        m_app.click("cancel");
        m_app.people().remove(namesake.id);
    }

    void lesson(const GameKind& kind) {
        const QString name = toQString(kind.facts().id);
        m_app.click("set-up");
        m_app.click(name);
        m_app.click("rules");
        m_visit(name + "-rules");
        dialog("page-1", name + "-rules-origins");
        m_app.click("home");
        m_app.click("learn");
        m_visit("which-lesson");
        m_app.click("learn-" + name);
        for (int touches = 0; !m_app.isOver(); m_app.followTheHand()) {
            if (touches++ % 5 == 0) {
                m_visit(name + "-lesson-" + QString::number(touches));
            }
        }
        m_visit(name + "-lesson-end");
        m_app.click("go-home");
    }

    /// With all the games that the tour has played.
    void book() {
        m_visit("home-continue");
        m_app.click("open");
        m_visit("open");
        m_app.clickRow("unfinished", 0);
        m_visit("open-one");
        m_app.press(Qt::Key_Escape);
        m_app.click("book");
        m_visit("book");
        dialog("rename", "book-rename");
        dialog("remove", "book-remove");
        m_app.click("games");
        if (m_app.find<QListView>("past-games")->model()->rowCount() == 0) {
            throw std::runtime_error("the tour's games are not in its person's book");
        }
        m_visit("book-games");
    }

private:
    void replay(const QString& name) {
        m_app.click("more");
        m_visit("more");
        m_app.click("replay");
        m_app.find<Timeline>()->setValue(10);
        m_visit(name + "-replay");
        m_app.click("seen-by-0");
        m_visit(name + "-replay-seen");
        dialog("show-review", name + "-review");
        m_app.click("close");
    }

    void familyWithSecrets(const QString& name, Random& random) {
        while (!m_app.table().isOnStage()) {
            m_app.act(random);
        }
        m_visit(name + "-showdown");
        m_app.click("undo");
        m_visit(name + "-undo-who");
        m_app.click("undo-2");
        m_app.click("agree");
        m_visit(name + "-undo-agree");
        m_app.click("refuse");
        m_app.act(random);
        m_app.settings().set(&Preferences::openHands, true);
        m_app.click("players");
        m_app.click("chair-1-1");
        m_visit(name + "-players");
        m_app.click("done");
        m_app.playOut();
        m_visit(name + "-open-hands");
        m_app.settings().set(&Preferences::openHands, false);
    }

    void overTheTable(const QString& name, Random& random) {
        while (!m_app.turn().isAsking()) {
            m_app.act(random);
        }
        m_app.click("hint");
        m_visit(name + "-hint");
        dialog("why", name + "-why");
        m_app.click("log");
        m_visit(name + "-log");
        m_app.click("log");
        while (!m_app.isOver()) {
            m_app.act(random);
        }
        m_visit(name + "-results");
        replay(name);
        m_app.press(Qt::Key_Escape);
        m_visit(name + "-end");
    }

    void usedCards(Random& random) {
        while (!m_app.turn().isAsking()) {
            m_app.act(random);
        }
        dialog("used", "used-cards");
        dialog("tally", "unseen-cards");
        dialog("menu", "menu");
        dialog("restart", "restart");
        m_app.press(Qt::Key_Escape);
        m_visit("pause");
        m_app.press(Qt::Key_Escape);
    }

    void dialog(const QString& button, const QString& name) {
        m_app.click(button);
        m_visit(name);
        m_app.press(Qt::Key_Escape);
    }

    QString ownName() const {
        return m_names.value(0, currentLanguage() == Language::Persian ? "سارا" : "Sara");
    }

    Players players(int seatCount) const {
        const Players usual = personAndBots(seatCount, ownName());
        QList<Player> seated;
        for (const Seat seat : allSeats(seatCount)) {
            seated.append(usual[seat]);
            if (!m_names.isEmpty()) {
                seated.last().name = m_names.at(numberOf(seat) % m_names.size());
            }
        }
        seated.first().id = m_app.people().namesakes(ownName()).first().id;
        return Players(seated);
    }

    AppFixture& m_app;
    QStringList m_names;
    std::function<void(const QString&)> m_visit;
};

} // namespace

void tourScenes(AppFixture& app, const QStringList& names, const std::function<void(const QString&)>& visit) {
    Tour tour(app, names, visit);
    for (const GameKind* kind : allGames() | std::views::reverse) { // which leaves the first one chosen
        tour.lesson(*kind);
    }
    tour.home();
    for (const GameKind* kind : allGames()) {
        for (int seats = kind->facts().fewestSeats; seats <= kind->facts().mostSeats; ++seats) {
            tour.table(*kind, seats);
        }
        tour.family(*kind, 3);
        tour.family(*kind, kind->facts().mostSeats);
        tour.winningStreak(*kind);
        tour.headStart(*kind);
    }
    tour.guestsMatchWin(*allGames().front());
    tour.manyBadges(*allGames()[1]);
    tour.match(*allGames().front());
    tour.phones();
    tour.characters();
    tour.weather();
    tourSidesScenes(app, names, visit);
    tour.book();
    tourSoloScenes(app, visit);
    tourEveningScenes(app, names, visit);
}

} // namespace gavestan::test
