#include "ui/phone/picture_parts.h"

#include "ui/kit/carpet_screen.h"
#include "ui/table/descriptions.h"

namespace gavestan {

QJsonObject buttonJson(const QString& label, const QString& art, PhoneButtonLook look, const Tap& tap) {
    constexpr std::array looks{"main", "second", "gesture"};
    return {{"label", label},
            {"art", art},
            {"look", looks.at(static_cast<std::size_t>(look))},
            {"tap", toJson(tap)}};
}

QJsonObject cardJson(const PhoneScene& scene, const CardLook& look) {
    using enum CardLook::Style;
    constexpr std::array styles{"plain", "valued", "number", "number-on-picture", "figure", "token"};
    QJsonObject card{{"art", look.isBack() ? artOf(scene.preferences.cardBack) : look.art},
                     {"style", styles.at(static_cast<std::size_t>(look.style))},
                     {"label", cardName(look)}};
    if (look.style != Plain && look.style != Token) {
        card.insert("number", digits(look.number));
    }
    if (look.style == Number) {
        card.insert("pips", look.number);
    }
    if (look.isCard() && !look.name.isEmpty()) {
        card.insert("name", look.name);
    }
    return card;
}

QJsonObject cardJson(const PhoneScene& scene, Face face, Zone zone) {
    return cardJson(scene, face ? scene.game.presenter.look(*face, zone) : CardLook());
}

QJsonArray cardsJson(const PhoneScene& scene, Zone zone) {
    QJsonArray cards;
    for (const Face face : scene.cardsIn(zone)) {
        cards.append(cardJson(scene, face, zone));
    }
    return cards;
}

} // namespace gavestan
