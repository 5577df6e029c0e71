#include "ui/table/descriptions.h"

#include "ui/present/player_wording.h"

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

QString describeSeat(const SeatScene& scene) {
    const SeatStatus& status = scene.now;
    QStringList facts{seatCaption(scene), Tr::tr("Points: %1").arg(digits(status.score))};
    if (status.crowned) {
        facts.append(Tr::tr("Winner"));
    } else if (status.lit && !status.stamp) {
        facts.append(Tr::tr("To play"));
    }
    if (scene.matchWins > 0) {
        facts.append(Tr::tr("Games won: %1").arg(digits(scene.matchWins)));
    }
    if (scene.player.clovers != Clovers::None) {
        facts.append(cloversInWords(scene.player.clovers));
    }
    if (status.leads) {
        facts.append(Tr::tr("Leader"));
    }
    if (status.total) {
        facts.append(Tr::tr("Total: %1").arg(digits(*status.total)));
    }
    if (status.bonus > 0) {
        facts.append(Tr::tr("Bonus: %1").arg(digits(status.bonus)));
    }
    facts.append(stampOf(scene).value_or(StampLook()).word);
    facts.append(scene.remark);
    facts.removeAll(QString());
    return listed(facts);
}

QString describeUnseen(const MemoryAids& aids, const Presenter& presenter) {
    QStringList kinds;
    for (const MemoryAids::Unseen& unseen : aids.unseen) {
        kinds.append(counted(presenter.look(unseen.face, std::nullopt), unseen.count));
    }
    return listed(kinds);
}

QString describeOwnTotal(const MemoryAids& aids, const Wording& wording) {
    if (!aids.ownTotal) {
        return {};
    }
    return aids.isOverLimit ? wording.overOwnLimit(*aids.ownTotal)
                            : Tr::tr("Total: %1").arg(digits(*aids.ownTotal));
}

} // namespace gavestan
