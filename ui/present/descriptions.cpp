#include "ui/present/descriptions.h"

#include "ui/words/player_wording.h"

namespace gavestan {
namespace {

QString listed(const QStringList& items) {
    //: Between the items of a list.
    return items.join(Tr::tr("; "));
}

QString counted(const CardLook& look, qsizetype count) {
    //: How many there are of a card.
    return Tr::tr("%1: %2").arg(cardName(look), digits(count));
}

} // namespace

QString cardName(const CardLook& look) {
    if (!look.spokenName.isEmpty()) {
        return look.spokenName;
    }
    switch (look.style) {
    case CardLook::Style::Number: return Tr::tr("Card %1").arg(digits(look.number));
    case CardLook::Style::NumberOnPicture:
    case CardLook::Style::Valued:
    case CardLook::Style::Figure: return Tr::tr("%1, worth %2").arg(look.name, digits(look.number));
    case CardLook::Style::Worth: return digits(look.number);
    case CardLook::Style::Plain:
    case CardLook::Style::Token: break;
    }
    return look.name.isEmpty() ? Tr::tr("Face-down card") : look.name;
}

QString describeZone(const ZoneLayout& zone, const std::vector<Face>& faces, const Presenter& presenter) {
    if (faces.empty()) {
        return Tr::tr("Empty");
    }
    const auto shown = [&](Face face) { return lookOf(face, zone, presenter); };
    if (zone.arrangement == Arrangement::Stack && faces.size() > 1 && faces.back()) {
        return Tr::tr("Cards: %1; on top: %2").arg(digits(std::ssize(faces)), cardName(shown(faces.back())));
    }
    std::vector<Face> inOrder = faces;
    if (zone.arrangement == Arrangement::Cascade) {
        std::ranges::reverse(inOrder); // as they will come up
    }
    QStringList runs;
    for (auto first = inOrder.begin(); first != inOrder.end();) {
        const CardLook look = shown(*first);
        const auto last = std::find_if(first, inOrder.end(), [&](Face face) { return shown(face) != look; });
        runs.append(last - first == 1 ? cardName(look) : counted(look, last - first));
        first = last;
    }
    return listed(runs);
}

std::optional<StampLook> stampOf(const SeatFacts& seat) {
    return seat.presenter != nullptr && seat.now.stamp ? std::optional(seat.presenter->stamp(*seat.now.stamp))
                                                       : std::nullopt;
}

QString seatCaption(const SeatFacts& seat) {
    if (!seat.player.bot) {
        return presenceInWords(seat.phone.presence);
    }
    return seat.player.isPerson() ? Tr::tr("A bot is playing") : strengthTitle(*seat.player.bot);
}

QString describeSeat(const SeatFacts& seat) {
    const SeatStatus& status = seat.now;
    QStringList facts{seatCaption(seat), Tr::tr("Points: %1").arg(digits(status.score))};
    if (status.crowned) {
        facts.append(Tr::tr("Winner"));
    } else if (status.lit && !status.stamp) {
        facts.append(Tr::tr("To play"));
    }
    if (seat.matchWins > 0) {
        facts.append(Tr::tr("Games won: %1").arg(digits(seat.matchWins)));
    }
    if (seat.player.clovers != Clovers::None) {
        facts.append(cloversInWords(seat.player.clovers));
    }
    if (status.leads) {
        facts.append(Tr::tr("Leader"));
    }
    facts += seat.presenter != nullptr ? seat.presenter->figures(status).spoken : QStringList();
    facts.append(stampOf(seat).value_or(StampLook()).word);
    facts.append(seat.remark);
    facts.removeAll(QString());
    return listed(facts);
}

QString describeTally(const std::vector<CardTally::Count>& counts, const Presenter& presenter) {
    QStringList kinds;
    for (const auto& [face, count] : counts) {
        kinds.append(counted(presenter.look(face, std::nullopt), count));
    }
    return listed(kinds);
}

QString pointingInWords(const Player& owner, const CardLook& card) {
    return Tr::tr("A partner points at a card of %1's: %2.").arg(playerName(owner), cardName(card));
}

} // namespace gavestan
