#include "ui/bandida/day_rules.h"
#include "ui/bandida/game_ui.h"
#include "ui/bandida/own_events.h"
#include "ui/bandida/pieces.h"
#include "ui/words/side_wording.h"

namespace gavestan::bandida {
namespace {

// Sentences are translated whole, so those that name a cow have a form for each.

QString sentence(const Dealt& dealt, const Players& players) {
    return Tr::tr("The cows are dealt. %1 goes first.").arg(playerName(players[dealt.first]));
}

QString sentence(const DayBegan& began, const Players& /*players*/) {
    return newDayInWords(began.weather, dayRuleOf(began.weather));
}

QString sentence(const TurnedUp& turned, const Players& players) {
    return byCow(turned.cow, Tr::tr("%1 turns up an ordinary cow."), Tr::tr("%1 turns up a bull."),
                 Tr::tr("%1 turns up a golden cow!"))
        .arg(playerName(players[turned.seat]));
}

QString sentence(const Left& left, const Players& players) {
    return byCow(left.cow, Tr::tr("%1 leaves the cow, and it goes under the pile."),
                 Tr::tr("%1 leaves the bull, and it goes under the pile."),
                 Tr::tr("%1 leaves the golden cow, and it goes under the pile."))
        .arg(playerName(players[left.seat]));
}

QString sentence(const RanAway& ran, const Players& players) {
    return Tr::tr("%1 leaves it, and the thunder scares it away!").arg(playerName(players[ran.seat]));
}

QString sentence(const Stolen& stolen, const Players& players) {
    if (stolen.onLastCall) {
        return Tr::tr("Last call: this cow was left once already, so %1 must steal it.")
            .arg(playerName(players[stolen.thief]));
    }
    return byCow(stolen.cow, Tr::tr("%1 steals the cow!"), Tr::tr("%1 steals the bull!"),
                 Tr::tr("%1 steals the golden cow!"))
        .arg(playerName(players[stolen.thief]));
}

QString sentence(const TheftSettled& theft, const Players& players) {
    const QString rival = playerName(players[theft.rival]);
    const QString thief = playerName(players[theft.thief]);
    const int points = theft.points();
    switch (theft.outcome) {
    case TheftSettled::Outcome::Allowed:
        return Tr::tr("%1 lets it go, so %2 gets %Ln point(s).", nullptr, points).arg(rival, thief);
    case TheftSettled::Outcome::TakenBack:
        return Tr::tr("%1 lassos it from %2, and gets %Ln point(s)!", nullptr, points).arg(rival, thief);
    case TheftSettled::Outcome::RopesSlip:
        return Tr::tr("Ropes slip in the rain, so %1 gets %Ln point(s).", nullptr, points).arg(thief);
    case TheftSettled::Outcome::NoLassoLeft:
        return Tr::tr("%1 has no lasso left, so %2 gets %Ln point(s).", nullptr, points).arg(rival, thief);
    }
    return {};
}

QString sentence(const Skipped& skipped, const Players& players) {
    return Tr::tr("%1 has no cows left to turn up, and skips a turn.").arg(playerName(players[skipped.seat]));
}

QString sentence(const Ended& ended, const Players& /*players*/) {
    return ended.inStandstill
               ? Tr::tr("Standstill: every cow has been left since the last theft, so the game ends.")
               : Tr::tr("All the piles are empty.");
}

QString promptToAnswer(const View<Bandida>& view, const Players& players) {
    const Snapshot& now = view.now;
    if (view.legal.empty()) {
        return Tr::tr("%1's turn: lasso the cow, or let it go?").arg(playerName(players[now.rival()]));
    }
    if (now.today == Weather::Snow) {
        return Tr::tr("%1, lassos are free in the snow. Take it from %2?")
            .arg(playerName(players[now.rival()]), playerName(players[now.turn]));
    }
    return byCow(now.turnedUp, Tr::tr("%2 stole a cow. %1, lasso it?"),
                 Tr::tr("%2 stole a bull. %1, lasso it?"), Tr::tr("%2 stole a golden cow. %1, lasso it?"))
        .arg(playerName(players[now.rival()]), playerName(players[now.turn]));
}

QString lastCallFor(const QString& name) {
    return Tr::tr("%1, last call: you left this cow once, so now you must steal it.").arg(name);
}

QString promptToSteal(const View<Bandida>& view, const Players& players) {
    const Snapshot& now = view.now;
    const QString name = playerName(players[now.turn]);
    if (now.mustSteal && !view.legal.empty()) {
        return lastCallFor(name);
    }
    if (view.legal.size() < 2) {
        return (now.mustSteal ? Tr::tr("%1's turn: it is last call for this cow.")
                              : Tr::tr("%1's turn: steal it, or leave it?"))
            .arg(name);
    }
    return byCow(now.turnedUp, Tr::tr("%1, steal the cow, or leave it?"),
                 Tr::tr("%1, steal the bull, or leave it?"), Tr::tr("%1, steal the golden cow, or leave it?"))
        .arg(name);
}

class BandidaWording final : public Wording {
public:
    QString title() const override { return Tr::tr("Bandida"); }
    QString tagline() const override { return Tr::tr("Steal a cow, or lasso one!"); }

    QString goal(const AnyView& view, Seat /*seat*/) const override {
        return view.sides.empty() ? Tr::tr("To win, get the most points in cows.")
                                  : Tr::tr("To win, your side needs the most points.");
    }

    QString whatFamilyAdds() const override { return Tr::tr("Family limits lassos and leaving cows."); }

    QString caution(const Options& options) const override {
        return rulesFrom(options).lastCall ? QString() : Tr::tr("Careful players may end 0–0.");
    }

    QString temperament(Character character) const override {
        switch (character) {
        case Character::Kakoli: return Tr::tr("Kakoli grabs fine cows, even when a lasso is waiting.");
        case Character::Bozbozi: return Tr::tr("Bozbozi steals plain cows, to tempt your lasso.");
        case Character::Pashmak: return Tr::tr("Pashmak leaves nearly every cow while a lasso is waiting.");
        case Character::Makhmal: return Tr::tr("Makhmal holds out for a golden cow, and lets bulls go by.");
        case Character::Noktala: return Tr::tr("Nok-tala counts the cows that are left before each throw.");
        case Character::Hapoo: return Tr::tr("Hapoo throws a lasso early, at any fine cow.");
        }
        return {};
    }

    QString optionValue(std::string_view /*unlimited*/) const override { return Tr::tr("No limit"); }

    OptionWords option(std::size_t option) const override {
        if (option == 0) {
            return {Tr::tr("Lassos"), Tr::tr("How many cows each player can lasso.")};
        }
        return {Tr::tr("Last call"), Tr::tr("A cow that was left once must be stolen.")};
    }

    Phrase tell(const AnyView& view, std::size_t event, const Players& players) const override {
        return [told = viewOf<Bandida>(view).events.at(event), players] {
            return std::visit([&](const auto& happened) { return sentence(happened, players); }, told);
        };
    }

    Phrase tellTo(Seat reader, const AnyView& view, std::size_t event,
                  const Players& players) const override {
        const Phrase own = [reader, told = viewOf<Bandida>(view).events.at(event), players] {
            return toldTo(reader, told, players);
        };
        return own().isEmpty() ? tell(view, event, players) : own;
    }

    QString prompt(const AnyView& anyView, const Players& players) const override {
        const auto& view = viewOf<Bandida>(anyView);
        return view.now.phase == Phase::ChallengeOrAllow ? promptToAnswer(view, players)
                                                         : promptToSteal(view, players);
    }

    QString forcedMove(const AnyView& view, const Players& players) const override {
        const Snapshot& now = viewOf<Bandida>(view).now;
        const QString name = playerName(players[now.turn]);
        return now.mustSteal ? lastCallFor(name)
                             : Tr::tr("%2 has no lasso left. %1, this cow is yours!")
                                   .arg(name, playerName(players[now.rival()]));
    }

    QString zoneName(Zone zone, const Players& players) const override {
        const QString owner = playerName(players[zone.seat]);
        switch (zone.kind.as<ZoneKind>()) {
        case ZoneKind::Pile: return Tr::tr("%1's pile").arg(owner);
        case ZoneKind::Hideout: return Tr::tr("%1's bandit").arg(owner);
        case ZoneKind::Lassos:
            return (players.sides().empty() ? Tr::tr("%1's lassos") : Tr::tr("Lassos: %1"))
                .arg(partyName(players, zone.seat));
        case ZoneKind::Ranch:
            return (players.sides().empty() ? Tr::tr("%1's ranch") : Tr::tr("Ranch: %1"))
                .arg(partyName(players, zone.seat));
        case ZoneKind::TurnedUp: return Tr::tr("The cow turned up");
        case ZoneKind::OnTheCow: return Tr::tr("On the cow");
        case ZoneKind::RunAway:
        case ZoneKind::Deck:
        case ZoneKind::SetAside: break;
        }
        return {};
    }

    QString reason(AnyReason reason) const override {
        switch (reason.as<Reason>()) {
        case Reason::LastCall: return Tr::tr("This cow was left once already, so it must be stolen.");
        case Reason::NothingToAnswer:
            return Tr::tr("Nothing has been stolen: the choice is to steal or to leave.");
        case Reason::TheftUnanswered: return Tr::tr("The stolen cow must first be taken back or let go.");
        }
        return {};
    }

    QString score(const AnyView& view, Seat seat) const override {
        const Rancher& rancher = viewOf<Bandida>(view).now.keeperFor(seat);
        //: Points, then cows.
        return Tr::tr("%1, %2").arg(Tr::tr("%Ln point(s)", nullptr, rancher.points),
                                    Tr::tr("%Ln cow(s)", nullptr, rancher.ranch.size()));
    }

    QStringList resultNotes(const AnyView& view, const Players& players) const override {
        const Snapshot& now = viewOf<Bandida>(view).now;
        QStringList notes;
        if (now.phase == Phase::Standstill) {
            notes.append(sentence(Ended{true}, players));
        }
        const Seats order = inRankOrder(view.standings, view.seatCount);
        if (!view.sides.empty()) {
            const Decider decider = deciderBetween(now.keeperFor(order.front()), now.keeperFor(order.back()));
            if (decider == Decider::Cows) {
                notes.append(Tr::tr("The sides are level on points, but the winners have more cows."));
            } else if (decider == Decider::Time) {
                notes.append(
                    Tr::tr("The sides are level on points and cows, but the winners got there first."));
            }
            return notes;
        }
        for (int place = 1; place < order.size(); ++place) {
            const QString ahead = playerName(players[order[place - 1]]);
            const QString behind = playerName(players[order[place]]);
            const Decider decider =
                deciderBetween(now.ranchers[order[place - 1]], now.ranchers[order[place]]);
            if (decider == Decider::Cows) {
                notes.append(
                    Tr::tr("%1 and %2 are level on points, but %1 has more cows.").arg(ahead, behind));
            } else if (decider == Decider::Time) {
                notes.append(Tr::tr("%1 and %2 are level on points and cows, but %1 got there first.")
                                 .arg(ahead, behind));
            }
        }
        return notes;
    }
};

} // namespace

const Wording& wording() {
    static const BandidaWording words;
    return words;
}

} // namespace gavestan::bandida
