#include "core/unexploded_cow/coach/coach.h"
#include "core/unexploded_cow/coach/why.h"
#include "ui/unexploded_cow/day_rules.h"
#include "ui/unexploded_cow/game_ui.h"
#include "ui/unexploded_cow/pieces.h"

namespace gavestan::unexploded_cow {
namespace {

Cards cardsAmong(std::span<const AnyMove> moves) {
    Cards cards;
    for (const AnyMove move : moves) {
        if (move != AnyMove(Move::Pass)) {
            cards.push_back(move.as<Card>());
        }
    }
    return cards;
}

/// A reason to play follows the names of the cards, and says what they would do.
struct ReasonTeller {
    const Advice& advice;
    const Players& players;

    QString operator()(const why::AllAlike& /*why*/) const { return allAlikeInWords(advice); }
    QString operator()(const why::NothingToCollect& /*why*/) const {
        return Tr::tr("Your pasture is empty and a win brings no cow, so pass and keep your cards.");
    }

    QString operator()(const why::HardToWin& /*why*/) const {
        return Tr::tr("Even your best pile would probably lose, so pass and keep your cards.");
    }

    QString operator()(const why::Enough& why) const {
        if (!players.sides().empty()) {
            return Tr::tr("Your side will probably win without more of your cards, so pass.");
        }
        return Tr::tr("Your pile of %1 will probably win as it is, so pass.").arg(digits(why.total));
    }
    QString operator()(const why::BetterKept& /*why*/) const {
        return Tr::tr("These cards should do more for you in a later challenge, so pass.");
    }
    QString operator()(const why::Unopposed& /*why*/) const {
        return Tr::tr("Everyone else has passed without a card, so you are sure to win.");
    }

    QString operator()(const why::DeniesACow& /*why*/) const {
        return Tr::tr(
            "With your pasture empty a win brings no cow, but it stops anyone else from collecting one.");
    }

    QString operator()(const why::SwapForNewCards& why) const {
        return Tr::tr("You will probably lose, but you get to draw %Ln new card(s).", nullptr, why.cards);
    }

    QString operator()(const why::BombAndDefuser& why) const {
        return Tr::tr("Piles above %1 would blow up, but your Defuser would save your %2.")
            .arg(digits(why.fuse), digits(why.total));
    }

    QString operator()(const why::UnderOwnBomb& why) const {
        return Tr::tr("Piles above %1 would blow up, and yours would be only %2.")
            .arg(digits(why.fuse), digits(why.total));
    }

    QString operator()(const why::Defused& why) const {
        return Tr::tr("That would make %1, and your Defuser would keep it safe.").arg(digits(why.total));
    }
    QString operator()(const why::NoBombAbout& why) const {
        return Tr::tr("That would make %1, and no rival can have a Bomb.").arg(digits(why.total));
    }
    QString operator()(const why::Highest& why) const {
        return Tr::tr("That would make %1, your highest pile, and your hand refills for free.")
            .arg(digits(why.total));
    }

    QString operator()(const why::UnderEveryFuse& why) const {
        return (why.isHighestSafe
                    ? Tr::tr("That would make %1, your highest safe pile: Bombs only blow up piles above %2.")
                    : Tr::tr(
                          "That would make %1 and keep cards for later. Bombs only blow up piles above %2."))
            .arg(digits(why.total), digits(why.fuse));
    }

    QString operator()(const why::WorthTheRisk& why) const {
        return Tr::tr("That would make %1, which is worth the risk of Bomb %2.")
            .arg(digits(why.total), digits(why.fuse));
    }

    QString operator()(const why::KeepsSomeBack& why) const {
        return Tr::tr("That would make %1, and keep %Ln card(s) for the next challenge.", nullptr, why.kept)
            .arg(digits(why.total));
    }

    QString operator()(const why::SuitsToday& why) const {
        const QString total = digits(why.total);
        switch (why.today) {
        case Weather::Rain: return Tr::tr("That would make %1, and in the rain nothing blows up.").arg(total);
        case Weather::Heat:
            return Tr::tr("That would make %1. In this heat, Bombs blow up piles above %2.")
                .arg(total, digits(why.fuse));
        case Weather::Wind:
            return Tr::tr("The wind makes your small cards big, so that would make %1.").arg(total);
        case Weather::Snow:
            return Tr::tr("That would make %1, and in the snow nobody may play more than two cards.")
                .arg(total);
        case Weather::Thunder:
            return Tr::tr("That would make %1, and the lightning only blows up piles above %2.")
                .arg(total, digits(why.fuse));
        default:
            return Tr::tr("That would make %1, and under the rainbow a win brings an extra cow.").arg(total);
        }
    }

    QString operator()(const why::PartnerGoesHigher& why) const {
        return (why.passes ? Tr::tr("%1 can make %2 for your side, so pass and keep your cards.")
                           : Tr::tr("%1 can make %2 for your side, and you get to draw new cards."))
            .arg(playerName(players[why.partner]), digits(why.total));
    }

    QString operator()(const why::BombForPartner& why) const {
        return Tr::tr("Piles above %1 would blow up, but not the %3 that %2 can make.")
            .arg(digits(why.fuse), playerName(players[why.partner]), digits(why.total));
    }

    QString operator()(const why::SparesPartner& why) const {
        return Tr::tr("Keep your Bomb: it would blow up the %2 that %1 can make.")
            .arg(playerName(players[why.partner]), digits(why.total));
    }

    QString operator()(const why::KeptForTomorrow& why) const {
        if (why.tomorrow == Weather::Rain && isBomb(why.card)) {
            return Tr::tr("Keep your Bomb: in tomorrow's rain it counts 10.");
        }
        return (why.tomorrow == Weather::Wind
                    ? Tr::tr("Keep your %1: in tomorrow's wind it counts %2.")
                    : Tr::tr("Keep your %1: tomorrow the wind drops, and it counts %2 again."))
            .arg(digits(valueOf(why.card, advice.today)), digits(valueOf(why.card, why.tomorrow)));
    }
};

MomentWords momentOf(const Bluff& bluff, const Players& players) {
    return {"choice-steal", Tr::tr("Best bluff"),
            Tr::tr("%1 won with just %2, while %3 could have made %4.")
                .arg(playerName(players[bluff.bluffer]), digits(bluff.total),
                     playerName(players[bluff.rival]), digits(bluff.rivalsTotal))};
}

MomentWords momentOf(const CloseShowdown& close, const Players& players) {
    const QString first = playerName(players[close.first]);
    const QString second = playerName(players[close.second]);
    return {"stamp-tied", Tr::tr("Closest showdown"),
            close.firstTotal == close.secondTotal
                ? Tr::tr("%1 and %2 tied with %3.").arg(first, second, digits(close.firstTotal))
                : Tr::tr("%1 beat %2, by %3 to %4.")
                      .arg(first, second, digits(close.firstTotal), digits(close.secondTotal))};
}

class UnexplodedCowCoaching final : public Coaching {
public:
    QString puzzleTask() const override {
        return Tr::tr("The other piles are face up. Choose the only cards that win.");
    }

    QString puzzleHint(const Puzzle& puzzle) const override {
        if (!puzzle.week.empty()) {
            //: A whole sentence that gives today's rule.
            return Tr::tr("%1 You need %Ln card(s).", nullptr, static_cast<int>(puzzle.solution.size()))
                .arg(dayRuleOf(puzzle.today, true).words);
        }
        const auto uses = [&](auto isWanted) {
            return std::ranges::any_of(puzzle.solution,
                                       [&](AnyMove move) { return isWanted(move.as<Card>()); });
        };
        if (uses([](Card card) { return card == Card::Defuser; })) {
            return Tr::tr("With a Defuser on your pile, no Bomb can touch it.");
        }
        if (uses(isBomb)) {
            return Tr::tr("You cannot beat every pile by adding. Which ones would your Bomb blow up?");
        }
        return Tr::tr(
            "Find the lowest Bomb, and the best pile that it leaves standing. You need %Ln card(s).", nullptr,
            static_cast<int>(puzzle.solution.size()));
    }

    QString reason(const Advice& advice, const Players& players) const override {
        const QString why = std::visit(ReasonTeller{advice, players}, std::any_cast<Why>(advice.why));
        const Cards cards = cardsAmong(advice.best().moves);
        //: The cards that a hint suggests, and a whole sentence that says why.
        return cards.empty() ? why : Tr::tr("Play %1. %2").arg(cardsInWords(cards, advice.today), why);
    }

    MovesLook lookOf(std::span<const AnyMove> moves, Weather today) const override {
        MovesLook look;
        const Cards cards = cardsAmong(moves);
        for (const Card card : cards) {
            look.illustration.push_back(unexploded_cow::lookOf(card, today));
        }
        if (cards.empty()) {
            return {{emblem("choice-pass")}, Tr::tr("Pass")};
        }
        look.words = Tr::tr("Play %1").arg(cardsInWords(cards, today));
        return look;
    }

    std::optional<SideChancesLook> sideChancesOf(const Candidate& candidate) const override {
        const PileOdds odds = PileOdds::of(candidate);
        return SideChancesLook{{{"token-collected", Tr::tr("pile wins"), odds.wins},
                                {"icon-bomb", Tr::tr("blows up"), odds.blowsUp}},
                               Tr::tr("The pile wins %1 of the time, and blows up %2 of the time.")
                                   .arg(percent(odds.wins), percent(odds.blowsUp))};
    }

    MomentWords moment(const std::any& feat, const Players& players) const override {
        return std::visit([&](const auto& done) { return momentOf(done, players); },
                          std::any_cast<Feat>(feat));
    }
};

} // namespace

const Coaching& coaching() {
    static const UnexplodedCowCoaching words;
    return words;
}

} // namespace gavestan::unexploded_cow
