#include "ui/unexploded_cow/day_rules.h"
#include "ui/unexploded_cow/game_ui.h"
#include "ui/unexploded_cow/own_events.h"
#include "ui/unexploded_cow/pieces.h"
#include "ui/unexploded_cow/showdown_words.h"
#include "ui/words/side_wording.h"

namespace gavestan::unexploded_cow {
namespace {

/// What a sentence needs besides its event.
struct Telling {
    Players players;
    Weather today{};
    bool hasBombs = false;
};

QString sentence(const Opened& /*opened*/, const Telling& at) {
    return at.players.sides().empty() ? Tr::tr("Everyone gets two cows in their pasture.")
                                      : Tr::tr("Each side has one pasture. The first to empty it wins.");
}

QString sentence(const DayBegan& began, const Telling& at) {
    return newDayInWords(began.weather, dayRuleOf(began.weather, at.hasBombs));
}

QString sentence(const Drew& drew, const Telling& at) {
    return Tr::tr("%1 draws %Ln card(s).", nullptr, drew.cards.size()).arg(playerName(at.players[drew.seat]));
}

QString sentence(const Shuffled& /*shuffled*/, const Telling& /*at*/) {
    return Tr::tr("The deck is empty, so the used cards are shuffled into a new one.");
}

QString sentence(const ChallengeBegan& began, const Telling& at) {
    return Tr::tr("%1 leads a new challenge.").arg(playerName(at.players[began.leader]));
}

QString sentence(const CowFromBag& given, const Telling& at) {
    return Tr::tr("%1 leads with an empty pasture, and so gets a cow from the bag.")
        .arg(playerName(at.players[given.seat]));
}

QString sentence(const Played& played, const Telling& at) {
    return Tr::tr("%1 plays a card face down.").arg(playerName(at.players[played.seat]));
}

QString sentence(const Passed& passed, const Telling& at) {
    if (passed.cause == Passed::Cause::Snow) {
        return Tr::tr("%1 has played two cards in the snow, and so passes.")
            .arg(playerName(at.players[passed.seat]));
    }
    return (passed.cause == Passed::Cause::OutOfCards ? Tr::tr("%1 has no cards left, and so passes.")
                                                      : Tr::tr("%1 passes."))
        .arg(playerName(at.players[passed.seat]));
}

QString sentence(const AllPassed& /*allPassed*/, const Telling& /*at*/) {
    return Tr::tr("Everyone has passed. Turn up the piles!");
}

QString sentence(const Revealed& revealed, const Telling& at) {
    if (const int bonus = bonusFor(at.players[revealed.seat].clovers); bonus > 0) {
        return Tr::tr("%1 turns up %2: a total of %3, with a bonus of %4 to come.")
            .arg(playerName(at.players[revealed.seat]), cardsInWords(revealed.pile, at.today),
                 digits(totalOf(revealed.pile, at.today)), digits(bonus));
    }
    return Tr::tr("%1 turns up %2: a total of %3.")
        .arg(playerName(at.players[revealed.seat]), cardsInWords(revealed.pile, at.today),
             digits(totalOf(revealed.pile, at.today)));
}

QString sentence(const FuseLit& lit, const Telling& /*at*/) {
    return (lit.bomb ? Tr::tr("A Bomb! Any pile above %1 blows up, unless it has a Defuser.")
                     : Tr::tr("Lightning! Any pile above %1 blows up, unless it has a Defuser."))
        .arg(digits(lit.fuse));
}

QString sentence(const Fizzled& wet, const Telling& at) {
    return Tr::tr("%1's wet Bomb fizzles, and counts 10.").arg(playerName(at.players[wet.seat]));
}

QString sentence(const OverTheFuse& over, const Telling& at) {
    return (over.defused ? Tr::tr("%1 has %2, more than the fuse, but the Defuser saves the pile!")
                         : Tr::tr("Boom! %1 has %2, more than the fuse, so the pile blows up."))
        .arg(playerName(at.players[over.seat]), digits(totalOf(over.pile, at.today)));
}

QString sentence(const Judged& judged, const Telling& at) {
    if (judged.highest.empty()) {
        return Tr::tr("Every pile blew up, so nobody wins a cow.");
    }
    if (judged.isOneSide) {
        return Tr::tr("%1 tie, but they are partners, so their side wins!")
            .arg(playerNames(at.players, judged.highest));
    }
    if (judged.hasWinner()) {
        return Tr::tr("%1 wins the challenge!").arg(playerNames(at.players, judged.highest));
    }
    return Tr::tr("%1 tie with %2, so nobody wins a cow.")
        .arg(playerNames(at.players, judged.highest), digits(judged.total));
}

QString sentence(const Collected& collected, const Telling& at) {
    return Tr::tr("%1 wins with %2, and takes a cow home!")
        .arg(playerName(at.players[collected.seat]), digits(collected.total));
}

QString sentence(const RainbowsCow& given, const Telling& at) {
    return (given.isTheOnlyCow ? Tr::tr("%1 wins, and the rainbow brings a cow!")
                               : Tr::tr("%1 wins, and the rainbow brings a second cow!"))
        .arg(playerName(at.players[given.seat]));
}

QString sentence(const NothingToCollect& nothing, const Telling& at) {
    return Tr::tr("%1 wins, so no rival gets a cow. The bell will bring one to the empty pasture.")
        .arg(playerName(at.players[nothing.seat]));
}

/// The events that go without saying.
QString sentence(const auto& /*event*/, const Telling& /*at*/) {
    return {};
}

Phrase followedBy(const Phrase& first, const Phrase& second) {
    return second ? [=] { return first() + u' ' + second(); } : first;
}

QString promptToPlay(const View<UnexplodedCow>& view) {
    const Snapshot& now = view.now;
    const bool leads = now.mustPlay();
    if (view.legal.empty()) {
        return leads ? Tr::tr("%1's turn: the leader must play a card.")
                     : Tr::tr("%1's turn: play a card, or pass?");
    }
    if (now.keeperFor(now.turn).pasture == 0 && now.today != Weather::Rainbow) {
        return Tr::tr("%1, your pasture is empty: a win only stops the others. Play, or pass?");
    }
    return leads ? Tr::tr("%1, you lead: choose at least one card to play.")
                 : Tr::tr("%1, your turn: choose cards to play, or pass.");
}

class UnexplodedCowWording final : public Wording {
public:
    QString title() const override { return Tr::tr("Unexploded Cow"); }
    QString tagline() const override { return Tr::tr("Pile it high, but mind the Bombs!"); }

    QString goal(const AnyView& view, Seat seat) const override {
        const int cows = viewOf<UnexplodedCow>(view).now.rules.cowsNeededBy(seat);
        return view.sides.empty()
                   ? Tr::tr("The highest pile wins a cow. You need %1.").arg(digits(cows))
                   : Tr::tr("The highest pile wins a cow. Your side needs %1.").arg(digits(cows));
    }

    QString whatFamilyAdds() const override { return Tr::tr("Family adds Bombs and Defusers."); }

    QString unevenGoals(SideSizes sizes) const override {
        return sizes.larger == sizes.smaller ? QString()
                                             : Tr::tr("The larger side needs %1 cows, and the smaller %2.")
                                                   .arg(digits(cowsForASide(sizes.larger, sizes.smaller)),
                                                        digits(cowsForASide(sizes.smaller, sizes.larger)));
    }

    QString temperament(Character character) const override {
        switch (character) {
        case Character::Kakoli: return Tr::tr("Kakoli piles high, and blows up the most.");
        case Character::Bozbozi: return Tr::tr("Bozbozi's big piles are often just small cards.");
        case Character::Pashmak: return Tr::tr("Pashmak stops at 12, unless a Defuser keeps the pile safe.");
        case Character::Makhmal: return Tr::tr("Makhmal will not pass before three cards are down.");
        case Character::Noktala: return Tr::tr("Nok-tala goes only as high as the unseen Bombs allow.");
        case Character::Hapoo: return Tr::tr("Hapoo saves Bombs for whoever needs one last cow.");
        }
        return {};
    }

    OptionWords option(std::size_t option) const override {
        if (option == 0) {
            return {Tr::tr("Special cards"), Tr::tr("Four Bombs and two Defusers join the deck.")};
        }
        return {Tr::tr("Cows to win"), Tr::tr("The first to collect this many cows wins the game.")};
    }

    Phrase tell(const AnyView& anyView, std::size_t event, const Players& players) const override {
        const auto& view = viewOf<UnexplodedCow>(anyView);
        const Phrase phrase = [told = UnexplodedCow::seenFrom(view.events.at(event), Viewpoint::spectator()),
                               at = Telling{players, weatherAt(view, event), view.now.rules.specials}] {
            return std::visit([&](const auto& happened) { return sentence(happened, at); }, told);
        };
        return phrase().isEmpty() ? Phrase() : followedBy(phrase, whyItStands(view, event));
    }

    Phrase tellTo(Seat reader, const AnyView& view, std::size_t event,
                  const Players& players) const override {
        const Phrase own = [reader, told = viewOf<UnexplodedCow>(view).events.at(event),
                            today = weatherAt(viewOf<UnexplodedCow>(view), event),
                            players] { return toldTo(reader, told, today, players); };
        return own().isEmpty() ? tell(view, event, players)
                               : followedBy(own, whyItStands(viewOf<UnexplodedCow>(view), event));
    }

    QString sceneNotes(const AnyView& view, const Players& players) const override {
        return whatTheBombsDid(viewOf<UnexplodedCow>(view), players);
    }

    QString prompt(const AnyView& anyView, const Players& players) const override {
        const auto& view = viewOf<UnexplodedCow>(anyView);
        return promptToPlay(view).arg(playerName(players[view.now.turn]));
    }

    QString phonePrompt(const AnyView& view, const Players& players) const override {
        const Snapshot& now = viewOf<UnexplodedCow>(view).now;
        if (now.keeperFor(now.turn).pasture == 0 && now.today != Weather::Rainbow) {
            return prompt(view, players);
        }
        return now.mustPlay() ? Tr::tr("You lead: play a card.") : Tr::tr("Your turn: a card, or pass?");
    }

    QString forcedMove(const AnyView& view, const Players& players) const override {
        return Tr::tr("%1, you lead and your cards are all alike, so one of them is played.")
            .arg(playerName(players[*view.toMove]));
    }

    QString zoneName(Zone zone, const Players& players) const override {
        const QString owner = playerName(players[zone.seat]);
        switch (zone.kind.as<ZoneKind>()) {
        case ZoneKind::Deck: return Tr::tr("The deck");
        case ZoneKind::Used: return Tr::tr("The used cards");
        case ZoneKind::Hand: return Tr::tr("%1's hand").arg(owner);
        case ZoneKind::Pile: return Tr::tr("%1's pile").arg(owner);
        case ZoneKind::Pasture:
            return (players.sides().empty() ? Tr::tr("%1's pasture") : Tr::tr("Pasture: %1"))
                .arg(partyName(players, zone.seat));
        case ZoneKind::Collected:
            return (players.sides().empty() ? Tr::tr("%1's collected cows") : Tr::tr("Collected cows: %1"))
                .arg(partyName(players, zone.seat));
        case ZoneKind::Bag: break;
        }
        return {};
    }

    QString reason(AnyReason reason) const override {
        return reason.as<Reason>() == Reason::LeaderMustPlay
                   ? Tr::tr("The leader must play a card before passing.")
                   : Tr::tr("That card is not in the player's hand.");
    }

    QString score(const AnyView& view, Seat seat) const override {
        const int cows = view.standings[seat].score;
        return cows == 0 ? Tr::tr("No cows")
                         : Tr::tr("%Ln cow(s)", nullptr, cows); // a Persian 0 is a mere dot
    }

    QStringList resultNotes(const AnyView& view, const Players& /*players*/) const override {
        const Seats order = inRankOrder(view.standings, view.seatCount);
        const bool wonWithNoMore =
            !view.sides.empty() && view.standings[order.front()].score <= view.standings[order.back()].score;
        return wonWithNoMore ? QStringList{unevenGoals(view.sides.sizes())} : QStringList();
    }
};

} // namespace

const Wording& wording() {
    static const UnexplodedCowWording words;
    return words;
}

} // namespace gavestan::unexploded_cow
