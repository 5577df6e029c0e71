#include "core/game/played_game.h"
#include "core/game/registry.h"
#include "core/records/qt_text.h"
#include "tests/support/staged.h"
#include "tests/support/test_main.h"

#include <QTest>

#include <map>

namespace gavestan::test {

class ShuffleTest : public Suite {
    Q_OBJECT

    static Deck distinctCards(std::size_t count) {
        Deck deck;
        while (deck.size() < count) {
            deck.push_back(AnyCard::fromIndex(deck.size()));
        }
        return deck;
    }

    template <class Outcome>
    static double chiSquared(const std::map<Outcome, int>& counts, double expected) {
        double sum = 0;
        for (const auto& [outcome, count] : counts) {
            sum += (count - expected) * (count - expected) / expected;
        }
        return sum;
    }

private slots:
    // People share deal numbers: these rows must never change.
    void dealNumbersArePinned_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("deal");
        QTest::addColumn<int>("first");
        QTest::addColumn<QString>("deck");
        QTest::newRow("bandida 0") << "bandida" << 0 << 3 << "1 2 3 2 1 2 1 2 2 1 1 3 1 1 1 3";
        QTest::newRow("bandida 1405") << "bandida" << 1405 << 1 << "1 1 1 1 3 2 2 3 1 1 2 1 2 2 1 3";
        QTest::newRow("bandida 999999999")
            << "bandida" << 999999999 << 1 << "1 2 2 3 1 1 1 2 3 1 1 2 2 3 1 1";
        QTest::newRow("unexploded-cow 0") << "unexploded-cow" << 0 << 3
                                          << "3 bomb13 7 8 8 2 2 3 1 4 4 5 bomb14 4 3 1 6 2 defuser "
                                             "7 6 bomb15 4 1 7 1 2 8 6 6 defuser 5 5 7 3 5 bomb12 8";
        QTest::newRow("unexploded-cow 1405") << "unexploded-cow" << 1405 << 1
                                             << "6 3 5 7 1 8 7 4 defuser 3 1 2 7 5 1 2 8 bomb13 bomb14 "
                                                "4 6 6 defuser 1 bomb15 3 3 6 8 2 4 4 bomb12 2 5 8 7 5";
    }

    void dealNumbersArePinned() {
        QFETCH(const QString, game);
        QFETCH(const int, deal);
        const GameKind& kind = *findGame(game.toStdString());
        const Transcript dealt =
            PlayedGame({&kind, kind.preset(Preset::Family, 4), 4, static_cast<DealNumber>(deal)})
                .transcript();
        QStringList names;
        for (const AnyCard card : dealt.decks.front()) {
            names.append(toQString(nameOf(kind.facts().cardNames, card)));
        }
        QTEST(names.join(u' '), "deck");
        QTEST(numberOf(dealt.first.value_or(Seat{mostSeats})), "first");
    }

    void aReshuffleIsPinnedAndIgnoresTheOrderOfItsCards() {
        Deck cards = distinctCards(8);
        std::ranges::reverse(cards);
        QString order;
        for (const AnyCard card : shuffled(cards, DealNumber{1405}, 2)) {
            order += QString::number(card.index());
        }
        QCOMPARE(order, "16245307");
    }

    // Each bound below is the 99.9th percentile of chi-squared for that many outcomes.
    void everyOrderIsEquallyLikely() {
        std::map<Deck, int> overDeals;
        std::map<Deck, int> overShuffles;
        for (std::uint32_t number = 0; number < 12'000; ++number) {
            ++overDeals[shuffled(distinctCards(4), DealNumber{number}, 0)];
            ++overShuffles[shuffled(distinctCards(4), DealNumber{7}, number)];
        }
        QCOMPARE(overDeals.size(), 24U);
        QCOMPARE(overShuffles.size(), 24U);
        QCOMPARE_LT(chiSquared(overDeals, 500), 49.7);
        QCOMPARE_LT(chiSquared(overShuffles, 500), 49.7);
    }

    void everyCardReachesEveryPlaceOfAFullDeck() {
        std::map<std::pair<AnyCard, int>, int> counts;
        for (std::uint32_t deal = 0; deal < 38 * 100; ++deal) {
            int place = 0;
            for (const AnyCard card : shuffled(distinctCards(38), DealNumber{deal}, 0)) {
                ++counts[{card, place++}];
            }
        }
        QCOMPARE(counts.size(), 38U * 38U);
        QCOMPARE_LT(chiSquared(counts, 100) * 37 / 38, 1536.0);
    }

    void everySeatIsEquallyLikelyToStart() {
        std::map<Seat, int> counts;
        for (std::uint32_t deal = 0; deal < 6000; ++deal) {
            ++counts[firstSeat(DealNumber{deal}, 6)];
        }
        QCOMPARE(counts.size(), 6U);
        QCOMPARE_LT(chiSquared(counts, 1000), 20.5);
    }
};

GAVESTAN_SUITE(shuffle, ShuffleTest)

} // namespace gavestan::test

#include "shuffle_test.moc"
