#include "ui/bandida/pieces.h"

#include "ui/present/weather_wording.h"

namespace gavestan::bandida {

CardLook lookOf(Cow cow, Posture posture) {
    const bool stands = posture == Posture::Standing;
    const QString art =
        byCow(cow, QStringLiteral("cow"), QStringLiteral("bull"), QStringLiteral("golden-cow"));
    return {(stands ? "figure-" : "card-") + art, stands ? CardLook::Style::Figure : CardLook::Style::Valued,
            valueOf(cow), byCow(cow, Tr::tr("Cow"), Tr::tr("Bull"), Tr::tr("Golden cow"))};
}

CardLook lookOf(DatedCow cow, Posture posture) {
    CardLook look = lookOf(cow.cow, posture);
    if (cow.worth() != look.number) {
        look.change = {artOf(cow.weather), std::exchange(look.number, cow.worth())};
    }
    return look;
}

CardLook banditLook() {
    return {.art = "card-bandit", .name = Tr::tr("Bandit")};
}

QString labelOf(Move move) {
    switch (move) {
    case Move::Steal: return Tr::tr("Steal");
    case Move::Leave: return Tr::tr("Leave it");
    case Move::Challenge: return Tr::tr("Lasso it");
    case Move::Allow: break;
    }
    return Tr::tr("Let it go");
}

QString artOf(Move move) {
    constexpr std::array arts{"choice-steal", "choice-leave", "token-lasso", "choice-allow"};
    return arts.at(static_cast<std::size_t>(move));
}

} // namespace gavestan::bandida
