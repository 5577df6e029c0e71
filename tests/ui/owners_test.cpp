#include "core/unexploded_cow/kind.h"
#include "tests/support/file_steps.h"
#include "tests/support/naming.h"
#include "tests/support/phone_room.h"
#include "tests/support/test_main.h"
#include "ui/parts/join_dialog.h"
#include "ui/words/player_wording.h"

#include <QTest>

namespace gavestan::test {
namespace {

/// A household that does things to its people in any order. It knows each human being by a number, which is
/// also their phone's, and never learns from the program whose a chair was.
class Household {
public:
    explicit Household(std::uint64_t seed) : m_random{seed} { welcomeGuest(); }

    void doSomething() {
        constexpr std::array progress{&Household::play,     &Household::play,    &Household::playOn,
                                      &Household::takeName, &Household::confess, &Household::rename,
                                      &Household::remove,   &Household::addBack, &Household::restart,
                                      &Household::damage};
        std::invoke(m_random.pick(progress), this);
    }

    /// What is wrong, if anything.
    QString fault() const {
        if (!m_fault.isEmpty()) {
            return m_fault;
        }
        const History history = readHistory(DataFolder(m_app.dataFolder()), m_app.people().family());
        QMap<int, int> played;
        for (const PastGame& game : history.games) {
            for (const auto& [seat, human] : m_chairs.value(game.id)) {
                ++played[whoIs(human)];
                if (game.players[seat].id != idOf(whoIs(human))) {
                    return "a finished game has lost its owner: " + game.path;
                }
            }
        }
        for (const int human : played.keys()) {
            if (m_app.flows().progress().progress().of(idOf(human)).games != played[human]) {
                return "the wrong number of games for " + m_humans.at(human).name;
            }
        }
        return history.games.size() == m_finished ? QString() : "a finished game is missing";
    }

    int handsSeen() const { return m_handsSeen; }

private:
    struct Human {
        /// Empty while they are a guest, and then `guestsId` is set.
        QString name;
        QString guestsId{};
        bool isRemoved = false;
        /// For a guest who turned out to be one of the family.
        std::optional<int> sameAs{};
    };

    int whoIs(int human) const { return m_humans.at(human).sameAs.value_or(human); }

    QString idOf(int human) const {
        const Human& known = m_humans.at(human);
        return known.name.isEmpty() ? known.guestsId : m_app.people().namesakes(known.name).value(0).id;
    }

    int welcome(const QString& guestsId) {
        m_humans.append({{}, guestsId});
        return static_cast<int>(m_humans.size()) - 1;
    }

    void welcomeGuest() { m_guest = welcome(m_app.people().guest().id); }
    QString freshName() { return "Name" + QString::number(m_namesTaken++); }

    std::optional<int> anyNamed(bool isRemoved) {
        std::vector<int> found;
        for (int human = 0; human < m_humans.size(); ++human) {
            if (!m_humans.at(human).name.isEmpty() && m_humans.at(human).isRemoved == isRemoved) {
                found.push_back(human);
            }
        }
        return found.empty() ? std::nullopt : std::optional(m_random.pick(found));
    }

    bool haveMet(int one, int other) const {
        return std::ranges::any_of(m_chairs, [&](const std::map<Seat, int>& chairs) {
            return std::ranges::count_if(chairs, [&](const auto& chair) {
                       return whoIs(chair.second) == one || whoIs(chair.second) == other;
                   }) > 1;
        });
    }

    /// One person sits down, and a guest takes the bot's chair in the middle of the game.
    void play() {
        const int host = m_random.oneIn(2) ? m_guest : anyNamed(false).value_or(m_guest);
        const Seat own = seatAt(m_random.below(2));
        const Seat other = nextSeat(own, 2);
        Players players({botIn(Seat{0}, Level::Easy), botIn(Seat{1}, Level::Easy)});
        players.replace(own, Player::of(*m_app.people().withId(idOf(host))));
        m_room.phones().holders().expect(players[own].id);
        m_app.deal({&unexploded_cow::kind(), {true, 2}, 2, static_cast<DealNumber>(m_deals++)}, players);
        std::map<Seat, int>& chairs = m_chairs[m_app.session().gameId()];
        chairs[own] = host;
        callPhones();
        step();
        if (m_random.oneIn(2) && m_app.session().toMove()) {
            m_app.click("phones");
            m_app.click("chip-" + QString::number(numberOf(other)));
            m_app.click("newcomer");
            choosePerson(m_app, m_app.people().guest().id);
            const JoinSheet& sheet = m_app.find<JoinDialog>()->sheet();
            chairs[other] = host == m_guest ? welcome(sheet.player().id) : m_guest;
            if (sheet.link().isEmpty()) {
                m_app.click("another-phone");
            }
            m_room.scan(chairs[other]);
            closeTheSheet();
        }
        playAWhile();
    }

    void playOn() {
        if (m_app.find("continue") != nullptr) {
            m_app.click("continue");
            for (const auto& [seat, human] : chairs()) {
                m_room.phones().holders().expect(idOf(whoIs(human)));
            }
            callPhones();
            playAWhile();
        }
    }

    std::map<Seat, int> chairs() const { return m_chairs.value(m_app.session().gameId()); }

    /// Whoever's phone is not let in scans the code of the chair that they sat down in.
    void callPhones() {
        m_room.phones().listener().listen();
        for (const auto& [seat, human] : chairs()) {
            if (m_room.picture(whoIs(human)).contains("isStranger")) {
                if (m_app.find<JoinDialog>() == nullptr) {
                    m_app.click("phones");
                }
                m_app.click("chip-" + QString::number(numberOf(seat)));
                if (m_app.find("another-phone") != nullptr) {
                    m_app.click("another-phone");
                }
                m_room.scan(whoIs(human));
            }
        }
        closeTheSheet();
    }

    /// It closes by itself if it was waiting for the last phone.
    void closeTheSheet() {
        if (m_app.find<JoinDialog>() != nullptr) {
            m_app.click("done");
        }
    }

    void step() {
        m_app.playOut();
        if (const auto asked = m_app.controller().turn().askedOnAPhone()) {
            if (m_room.play(whoIs(chairs().at(*asked))) != 204) {
                throw std::runtime_error("a phone could not play its own chair");
            }
        } else {
            m_app.screen().queue().proceed();
            m_app.catchUp();
        }
    }

    void playAWhile() {
        lookAtEveryPhone();
        for (int steps = m_random.oneIn(2) ? 3 : 1000; steps > 0 && m_app.session().toMove(); --steps) {
            step();
        }
        lookAtEveryPhone();
        m_finished += m_app.session().toMove() ? 0 : 1;
        m_app.click("home");
    }

    /// The first seat of a picture is the one whose hand it holds.
    void lookAtEveryPhone() {
        for (int human = 0; human < m_humans.size(); ++human) {
            const QJsonObject table = m_room.table(human);
            const auto isShownTheirOwn = [&](const std::pair<const Seat, int>& chair) {
                return whoIs(chair.second) == whoIs(human) &&
                       table["seats"][0]["name"] == playerName(m_app.session().players()[chair.first]);
            };
            m_handsSeen += table.contains("hand") ? 1 : 0;
            if (table.contains("hand") && std::ranges::none_of(chairs(), isShownTheirOwn)) {
                m_fault = "a phone was sent the hand of " + table["seats"][0]["name"].toString();
            }
        }
    }

    void letTheGuestTravel() { m_app.settings().set(&Preferences::traveller, idOf(m_guest)); }

    void takeName() {
        letTheGuestTravel();
        nameOnTheMap(m_app, "take-name", m_humans[m_guest].name = freshName());
        welcomeGuest();
    }

    /// The guest turns out to be one of the family, who may have been removed.
    void confess() {
        if (const auto human = anyNamed(m_random.oneIn(2)); human && !haveMet(*human, m_guest)) {
            letTheGuestTravel();
            nameOnTheMap(m_app, "take-name", m_humans.at(*human).name, "thats-me");
            m_humans[*human].isRemoved = false;
            m_humans[m_guest].sameAs = human;
            welcomeGuest();
        }
    }

    void rename() {
        if (const auto human = anyNamed(false)) {
            const QString id = idOf(*human);
            renameInTheBook(m_app, id, m_humans[*human].name = freshName());
        }
    }

    void remove() {
        if (const auto human = anyNamed(false)) {
            removeInTheBook(m_app, idOf(*human));
            m_humans[*human].isRemoved = true;
        }
    }

    void addBack() {
        if (const auto human = anyNamed(true)) {
            nameOnTheMap(m_app, "new-person", m_humans.at(*human).name, "thats-me");
            m_humans[*human].isRemoved = false;
        }
    }

    void restart() { m_app.restart(instantEnglish()); }

    void damage() {
        QVERIFY(writeFile(m_app.dataFolder() + "/people.json", "{"));
        restart();
        m_app.click("done");
    }

    Random m_random;
    AppFixture m_app{instantEnglish()};
    PhoneRoom m_room{m_app};
    QList<Human> m_humans;
    int m_guest = 0;
    /// By each game's id, who sat down in each chair.
    QMap<QString, std::map<Seat, int>> m_chairs;
    int m_finished = 0;
    int m_deals = 0;
    int m_namesTaken = 0;
    int m_handsSeen = 0;
    QString m_fault;
};

} // namespace

class OwnersTest : public Suite {
    Q_OBJECT

private slots:
    void noGameLosesItsOwnerAndNoPhoneIsSentAnothersHand_data() {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("MONKEY_SEED");
        for (const int seed : {first, first + 1}) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void noGameLosesItsOwnerAndNoPhoneIsSentAnothersHand() {
        QFETCH(const int, seed);
        Household household(static_cast<std::uint64_t>(seed));
        for (int progress = 0; progress < 40; ++progress) {
            household.doSomething();
            QCOMPARE(household.fault(), "");
        }
        QCOMPARE_GT(household.handsSeen(), 0);
    }
};

GAVESTAN_SUITE(owners, OwnersTest)

} // namespace gavestan::test

#include "owners_test.moc"
