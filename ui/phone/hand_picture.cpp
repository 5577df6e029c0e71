#include "ui/phone/hand_picture.h"

#include "ui/phone/picture_parts.h"
#include "ui/table/descriptions.h"

namespace gavestan {
namespace {

std::vector<Face> ownHand(const PhoneScene& scene) {
    const std::optional<Zone> hand = scene.zonesOf(scene.seat).hand;
    return hand ? scene.cardsIn(*hand) : std::vector<Face>();
}

/// A hint may plan several cards, of which a phone plays the first.
std::optional<HeldCard> hintedCard(const PhoneScene& scene) {
    return scene.hint ? scene.game.presenter.cardOf(scene.seat, scene.hint->best().moves.front())
                      : std::nullopt;
}

QJsonObject heldCardJson(const PhoneScene& scene, int place, FaceCode face, Zone hand) {
    QJsonObject card = cardJson(scene, face, hand);
    if (scene.task == PhoneTask::Choose) {
        card.insert("buttons", choiceButtonsJson(scene, place));
        card.insert("isHinted", hintedCard(scene) && hintedCard(scene)->face == face);
        if (scene.preferences.memoryAids) {
            card.insert("gauge", gaugeJson(scene, scene.game.presenter.aids(scene.view, scene.seat, {face})));
        }
    }
    return card;
}

} // namespace

std::vector<Choice> choicesWith(const PhoneScene& scene, std::optional<int> card) {
    const std::vector<Face> hand = ownHand(scene);
    if (card && (*card < 0 || *card >= std::ssize(hand))) {
        return {};
    }
    const std::vector<FaceCode> chosen =
        card ? std::vector{*hand.at(static_cast<std::size_t>(*card))} : std::vector<FaceCode>();
    return scene.game.presenter.question(scene.view, chosen, false).choices;
}

QJsonArray choiceButtonsJson(const PhoneScene& scene, std::optional<int> card) {
    QJsonArray buttons;
    for (int number = 0; const Choice& choice : choicesWith(scene, card)) {
        const bool isLit = scene.hint && !hintedCard(scene) && !card
                               ? choice.moves == std::vector{scene.hint->best().moves.front()}
                               : choice.isMain;
        QJsonObject button = buttonJson(choice.label(), choice.picture,
                                        isLit ? PhoneButtonLook::Main : PhoneButtonLook::Second,
                                        {Tap::Kind::Choose, scene.moment, number++, card});
        if (choice.whyNot) {
            button.insert("whyNot", choice.whyNot());
        }
        buttons.append(button);
    }
    return buttons;
}

QJsonObject handJson(const PhoneScene& scene) {
    const PhoneZones zones = scene.zonesOf(scene.seat);
    std::multimap<Face, QJsonObject> inOrder;
    for (int place = 0; const Face face : ownHand(scene)) {
        inOrder.emplace(face, heldCardJson(scene, place++, *face, *zones.hand));
    }
    for (const Face face : scene.cardsIn(zones.pile)) {
        QJsonObject card = cardJson(scene, face, zones.pile);
        card.insert("played", Tr::tr("Played", "over a card that has been put down"));
        inOrder.emplace(face, card);
    }
    QJsonArray cards;
    for (const auto& [face, card] : inOrder) {
        cards.append(card);
    }
    return {{"label", scene.game.wording.zoneName(*zones.hand, scene.players)}, {"cards", cards}};
}

QJsonObject gaugeJson(const PhoneScene& scene, const MemoryAids& aids) {
    constexpr int fewestCellsWithNoLimit = 20;
    const PhoneZones zones = scene.zonesOf(scene.seat);
    const int total = aids.ownTotal.value_or(0);
    const int plainCells =
        aids.allLimits.empty() ? std::max(fewestCellsWithNoLimit, total) : aids.allLimits.front() - 1;
    QJsonArray limits;
    for (const int limit : aids.allLimits) {
        const bool isThreat = std::ranges::count(aids.limits, limit) > 0;
        limits.append(QJsonObject{{"number", digits(limit)},
                                  {"art", isThreat ? zones.limitArt : QString()},
                                  {"isReached", total >= limit}});
    }
    const bool isBeyond = !aids.limits.empty() && total > aids.allLimits.back();
    return {{"label", Tr::tr("Total")},
            {"total", aids.ownTotal ? digits(total) : QStringLiteral("–")},
            {"description", describeOwnTotal(aids, scene.game.wording)},
            {"isOverLimit", aids.isOverLimit},
            {"cells", plainCells},
            {"filled", std::min(total, plainCells)},
            {"limits", limits},
            {"beyond", aids.limits.empty() ? QString() : zones.overLimitArt},
            {"isBeyond", isBeyond}};
}

QJsonObject unseenJson(const PhoneScene& scene) {
    const MemoryAids& aids = scene.table.aids();
    QJsonArray kinds;
    for (const MemoryAids::Unseen& unseen : aids.unseen) {
        kinds.append(QJsonObject{{"art", scene.game.presenter.look(unseen.face, std::nullopt).art},
                                 {"count", unseen.count == 0 ? QStringLiteral("–") : digits(unseen.count)}});
    }
    return {{"label", Tr::tr("Not seen yet")},
            {"description", describeUnseen(aids, scene.game.presenter)},
            {"kinds", kinds}};
}

} // namespace gavestan
