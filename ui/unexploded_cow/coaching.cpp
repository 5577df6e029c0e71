#include "core/unexploded_cow/coach/coach.h"
#include "core/unexploded_cow/coach/why.h"
#include "ui/unexploded_cow/pieces.h"
#include "ui/unexploded_cow/teaching.h"

namespace gavestan::unexploded_cow {
namespace {

struct ReasonTeller {
    const Advice& advice;

    QString operator()(const why::AllAlike& /*why*/) const { return allAlikeInWords(advice); }
    QString operator()(const why::NothingToCollect& /*why*/) const {
        return Tr::tr("Your pasture is empty and a win brings no cow, so pass and keep your cards.");
    }

    QString operator()(const why::HardToWin& /*why*/) const {
        return Tr::tr("Even your best pile would probably lose, so pass and keep your cards.");
    }

    QString operator()(const why::Enough& why) const {
        return Tr::tr("Your pile of %1 will probably win as it is, so pass.").arg(digits(why.total));
    }
    QString operator()(const why::BetterKept& /*why*/) const {
        return Tr::tr("These cards should do more for you in a later challenge, so pass.");
    }
    QString operator()(const why::Unopposed& /*why*/) const {
        return Tr::tr("Everyone else has passed without a card, so this pile is sure to win.");
    }

    QString operator()(const why::DeniesACow& /*why*/) const {
        return Tr::tr(
            "With your pasture empty a win brings no cow, but it stops anyone else from collecting one.");
    }

    QString operator()(const why::SwapForNewCards& why) const {
        return Tr::tr("This pile will probably lose, but it lets you draw %Ln new card(s).", nullptr,
                      why.cards);
    }

    QString operator()(const why::BombAndDefuser& why) const {
        return Tr::tr("Your Bomb is a danger to piles above %1, while your Defuser keeps your own %2 safe.")
            .arg(digits(why.fuse), digits(why.total));
    }

    QString operator()(const why::UnderOwnBomb& why) const {
        return Tr::tr("Your Bomb is a danger to piles above %1, and your own is only %2.")
            .arg(digits(why.fuse), digits(why.total));
    }

    QString operator()(const why::Defused& why) const {
        return Tr::tr("Your Defuser keeps every Bomb off this pile of %1.").arg(digits(why.total));
    }
    QString operator()(const why::NoBombAbout& why) const {
        return Tr::tr("Nobody else can have a Bomb, so this pile of %1 is safe.").arg(digits(why.total));
    }
    QString operator()(const why::Highest& why) const {
        return Tr::tr("%1 is the highest pile that you can make, and your hand refills for free.")
            .arg(digits(why.total));
    }

    QString operator()(const why::UnderEveryFuse& why) const {
        return (why.isHighestSafe
                    ? Tr::tr("%1 is your highest safe pile: the others' Bombs only blow up piles above %2.")
                    : Tr::tr(
                          "A pile of %1 is safe, as the others' Bombs only blow up piles above %2, and it keeps cards for later."))
            .arg(digits(why.total), digits(why.fuse));
    }

    QString operator()(const why::WorthTheRisk& why) const {
        return Tr::tr("A pile of %1 is worth the risk that somebody plays Bomb %2.")
            .arg(digits(why.total), digits(why.fuse));
    }

    QString operator()(const why::KeepsSomeBack& why) const {
        return Tr::tr("A pile of %1 has a chance, and keeps %Ln card(s) for the next challenge.", nullptr,
                      why.kept)
            .arg(digits(why.total));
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

    QString reason(const Advice& advice, const Players& /*players*/) const override {
        return std::visit(ReasonTeller{advice}, std::any_cast<Why>(advice.why));
    }

    MovesLook lookOf(std::span<const AnyMove> moves) const override {
        MovesLook look;
        Cards cards;
        for (const AnyMove move : moves) {
            if (move != AnyMove(Move::Pass)) {
                cards.push_back(move.as<Card>());
                look.pictures.push_back(unexploded_cow::lookOf(move.as<Card>()));
            }
        }
        if (cards.empty()) {
            return {{emblem("choice-pass")}, Tr::tr("Pass")};
        }
        look.words = Tr::tr("Play %1").arg(cardsInWords(cards));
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
