#include "tests/support/scenes.h"

#include "core/games.h"
#include "core/store/qt_text.h"
#include "ui/model/casting.h"

#include <QLineEdit>

#include <ranges>

namespace gavestan::test {
namespace {

class Tour {
public:
    Tour(Sitting& sitting, QStringList names, std::function<void(const QString&)> visit)
        : m_sitting(sitting), m_names(std::move(names)), m_visit(std::move(visit)) {}

    void home() {
        m_visit("home");
        m_sitting.click("booklet");
        m_visit("home-booklet");
        sheet("house", "house-rules");
        m_sitting.click("family");

        m_sitting.click("chair-0");
        m_sitting.click("new-person");
        m_sitting.find<QLineEdit>()->setText(ownName());
        m_visit("new-person");
        m_sitting.click("sit");
        m_sitting.click("unexploded-cow");
        for (int chairs = 4; chairs <= mostSeats; ++chairs) {
            m_sitting.click("plus");
            m_sitting.click("chair-" + QString::number(chairs - 1));
            m_sitting.click("bot-" + toQString(levelNames.at(chairs - 3)));
            m_visit("home-" + QString::number(chairs) + "-chairs");
        }
        sheet("chair-1", "who-sits-here");
        sheet("settings", "settings");
        m_sitting.click("settings");
        sheet("about", "about");
        sheet("terms", "terms");
        m_sitting.click("open");
        m_visit("open-nothing");
        m_sitting.click("type-deal");
        m_sitting.find<QLineEdit>()->setText("۱۴۰۵");
        m_visit("deal-number");
        m_sitting.press(Qt::Key_Escape);
        sheet("book", "book-empty");
        sheet("players", "players");
        m_sitting.press(Qt::Key_F1);
        m_visit("keys");
        m_sitting.press(Qt::Key_Escape);
        m_sitting.window().openFile("lost.gavestan");
        m_visit("bad-file");
        m_sitting.press(Qt::Key_Escape);
    }

    void table(const GameKind& kind, int seatCount) {
        const QString name = toQString(kind.facts().id) + u'-' + QString::number(seatCount);
        Random random{static_cast<std::uint64_t>(seatCount)};
        m_sitting.deal(kind, cast(seatCount), 1405);
        m_sitting.playOut();
        while (!m_sitting.director().isAsking() || m_sitting.director().host().moveCount() < 10) {
            m_sitting.act(random);
        }
        if (kind.facts().hasSecrets) {
            m_sitting.click(m_sitting.centreOf(m_sitting.offeredCards().first()));
        }
        m_visit(name);
        if (kind.facts().hasSecrets) {
            while (!m_sitting.table().isShowdown()) {
                m_sitting.act(random);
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
        for (int wins = 0; wins < WinStreaks::worthStrongerBots; ++wins) {
            m_sitting.finishWonBy(kind, cast(kind.facts().mostSeats), Seat{0});
        }
        m_visit(toQString(kind.facts().id) + "-stronger-bots");
        m_sitting.click("stronger");
    }

    /// A child, a grandmother who reads large Persian, a teenager who reads English, and bots.
    void family(const GameKind& kind, int seatCount) {
        const QString name = toQString(kind.facts().id) + "-family-" + QString::number(seatCount);
        Cast family = cast(seatCount);
        family.replace(Seat{1}, {m_names.value(1, "مامان‌بزرگ"),
                                 Portrait::Grandmother,
                                 std::nullopt,
                                 {Language::Persian, true}});
        family.replace(Seat{2},
                       {m_names.value(2, "Dara"), Portrait::Boy, std::nullopt, {Language::English, false}});
        Random random{static_cast<std::uint64_t>(seatCount)};
        m_sitting.deal(kind, family, 1405);
        m_sitting.playOut();
        for (const auto& [person, who] : {std::pair(Seat{1}, "-large"), std::pair(Seat{2}, "-english")}) {
            while (m_sitting.director().host().toMove() != person || m_sitting.table().isShowdown()) {
                m_sitting.act(random);
            }
            if (kind.facts().hasSecrets) {
                m_visit(name + who + "-handover");
                m_sitting.click("show-cards");
                m_sitting.press(Qt::Key_2, "2");
                m_sitting.press(Qt::Key_3, "3");
            }
            m_visit(name + who);
            if (seatCount == 3 && person == Seat{1}) {
                m_sitting.click("hint");
                m_visit(name + who + "-hint");
            }
        }
        if (kind.facts().hasSecrets) {
            familyWithSecrets(name, random);
        }
    }

    void match(const GameKind& kind) {
        const Cast players = cast(3);
        Record record{{&kind, kind.preset(Preset::Family, 3), 3, DealNumber{7}}, seatsOf(players), BotSeed{}};
        record.match = Match{.winsNeeded = 3, .game = 3};
        record.match->wins[Seat{0}] = record.match->wins[Seat{2}] = 1;
        m_sitting.window().play(std::make_unique<GameHost>(load(record), players));
        m_sitting.playOut();
        m_visit("match");
        for (Random random{3}; !m_sitting.isOver();) {
            m_sitting.act(random);
        }
        m_visit("match-results");
    }

    void lesson(const GameKind& kind) {
        const QString name = toQString(kind.facts().id);
        m_sitting.click(name);
        m_sitting.click("rules");
        m_visit(name + "-rules");
        sheet("page-1", name + "-rules-origins");
        m_sitting.click("learn");
        for (int touches = 0; !m_sitting.isOver(); m_sitting.followTheHand()) {
            if (touches++ % 5 == 0) {
                m_visit(name + "-lesson-" + QString::number(touches));
            }
        }
        m_visit(name + "-lesson-end");
        m_sitting.click("go-home");
    }

    /// With all the games that the tour has played.
    void book() {
        m_sitting.click("home");
        m_visit("home-continue");
        m_sitting.click("open");
        m_visit("open");
        m_sitting.clickRow("unfinished", 0);
        m_visit("open-one");
        m_sitting.press(Qt::Key_Escape);
        m_sitting.click("book");
        m_visit("book");
        sheet("rename", "book-rename");
        sheet("remove", "book-remove");
        m_sitting.click("games");
        m_visit("book-games");
    }

private:
    void replay(const QString& name) {
        m_sitting.click("replay");
        m_sitting.find<Timeline>()->setValue(10);
        m_visit(name + "-replay");
        m_sitting.click("seen-by-0");
        m_visit(name + "-replay-seen");
        sheet("show-review", name + "-review");
        m_sitting.click("home");
    }

    void familyWithSecrets(const QString& name, Random& random) {
        while (!m_sitting.table().isShowdown()) {
            m_sitting.act(random);
        }
        m_visit(name + "-showdown");
        m_sitting.click("undo");
        m_visit(name + "-undo-who");
        m_sitting.click("undo-2");
        m_sitting.click("agree");
        m_visit(name + "-undo-agree");
        m_sitting.click("refuse");
        m_sitting.act(random);
        m_sitting.settings().set(&Preferences::openHands, true);
        m_sitting.click("players");
        m_sitting.click("chair-1-1");
        m_visit(name + "-players");
        m_sitting.click("done");
        m_sitting.playOut();
        m_visit(name + "-open-hands");
        m_sitting.settings().set(&Preferences::openHands, false);
    }

    void overTheTable(const QString& name, Random& random) {
        while (!m_sitting.director().isAsking()) {
            m_sitting.act(random);
        }
        m_sitting.click("hint");
        m_visit(name + "-hint");
        sheet("why", name + "-why");
        m_sitting.click("log");
        m_visit(name + "-log");
        m_sitting.click("log");
        while (!m_sitting.isOver()) {
            m_sitting.act(random);
        }
        m_visit(name + "-results");
        replay(name);
        m_sitting.click("see-table");
        m_visit(name + "-end");
    }

    void usedCards(Random& random) {
        while (!m_sitting.director().isAsking()) {
            m_sitting.act(random);
        }
        sheet("used", "used-cards");
        sheet("unseen", "unseen-cards");
        sheet("pause", "pause");
    }

    void sheet(const QString& button, const QString& name) {
        m_sitting.click(button);
        m_visit(name);
        m_sitting.press(Qt::Key_Escape);
    }

    QString ownName() const {
        return m_names.value(0, currentLanguage() == Language::Persian ? "سارا" : "Sara");
    }

    Cast cast(int seatCount) const {
        const Cast usual = personAndBots(seatCount, ownName());
        QList<Player> players;
        for (const Seat seat : allSeats(seatCount)) {
            players.append(usual[seat]);
            if (!m_names.isEmpty()) {
                players.last().name = m_names.at(numberOf(seat) % m_names.size());
            }
        }
        return Cast(players);
    }

    Sitting& m_sitting;
    QStringList m_names;
    std::function<void(const QString&)> m_visit;
};

} // namespace

void tourScenes(Sitting& sitting, const QStringList& names,
                const std::function<void(const QString&)>& visit) {
    Tour tour(sitting, names, visit);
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
    }
    tour.match(*allGames().front());
    tour.book();
}

} // namespace gavestan::test
