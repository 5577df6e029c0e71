#include "ui/phone/offer_json.h"

#include "core/records/qt_text.h"
#include "ui/phone/server/tap.h"
#include "ui/present/weather_wording.h"
#include "ui/words/side_wording.h"

#include <QJsonArray>

namespace gavestan {
namespace {

/// An object leaves out a key that has this value.
QJsonValue leftOut() {
    return QJsonValue::Undefined;
}

template <class Items, class Write>
QJsonArray listOf(const Items& items, Write write) {
    QJsonArray list;
    std::ranges::transform(items, std::back_inserter(list), write);
    return list;
}

template <class Item, class Write>
QJsonValue ifAny(const std::optional<Item>& item, Write write) {
    return item ? write(*item) : leftOut();
}

QJsonObject cardJson(const CardLook& look) {
    using enum CardLook::Style;
    constexpr std::array<std::string_view, 7> styles{"plain",  "valued", "number", "number-on-picture",
                                                     "figure", "token",  "worth"};
    const CardLook::Change change = look.change.value_or(CardLook::Change());
    const bool hasNumber = look.style == Token ? look.number > 0 : look.style != Plain;
    return {{"art", look.art},
            {"style", toQString(nameOf(styles, look.style))},
            {"label", cardName(look)},
            {"number", hasNumber ? digits(look.number) : QString()},
            {"pips", look.style == Number ? look.number : 0},
            {"name", look.isCard() ? look.name : QString()},
            {"change", look.change ? QJsonObject{{"badge", change.badge},
                                                 {"usual", change.usual ? digits(*change.usual) : QString()},
                                                 {"usualArt", change.usualArt}}
                                   : leftOut()}};
}

QJsonArray cardsJson(const std::vector<CardLook>& looks) {
    return listOf(looks, cardJson);
}

QJsonObject shownCardJson(const ShownCard& shown) {
    QJsonObject card = cardJson(shown);
    card.insert("meaning", shown.meaning);
    return card;
}

QJsonArray shownCardsJson(const std::vector<ShownCard>& cards) {
    return listOf(cards, shownCardJson);
}

/// A Persian zero would be a mere dot.
QJsonObject countJson(const QString& art, qint64 count) {
    return {{"art", art}, {"count", count == 0 ? QStringLiteral("–") : digits(count)}};
}

QJsonObject meterJson(const Meter& meter) {
    const int value = meter.value.value_or(0);
    const auto markJson = [value](const Meter::Mark& mark) {
        return QJsonObject{
            {"number", digits(mark.number)}, {"art", mark.art}, {"isReached", value >= mark.number}};
    };
    return {{"label", meter.title()},
            {"value", meter.value ? digits(value) : QStringLiteral("–")},
            {"description", meter.description()},
            {"isAlarming", meter.isAlarming},
            {"cells", meter.plainCells},
            {"filled", value},
            {"marks", listOf(meter.marks, markJson)},
            {"endArt", meter.endArt},
            {"isAtEnd", !meter.marks.empty() && value > meter.marks.back().number}};
}

QJsonObject handCardJson(const HandCard& held) {
    QJsonObject card = shownCardJson(held.look);
    card.insert("played", held.isPlayed ? Tr::tr("Played", "over a card that has been put down") : QString());
    card.insert("isHinted", held.isHinted);
    card.insert("isPointedAt", held.isPointedAt);
    card.insert("warning", held.warning);
    card.insert("buttons", held.buttons.empty() ? leftOut() : listOf(held.buttons, buttonJson));
    card.insert("meter", ifAny(held.meter, meterJson));
    return card;
}

QString badgeOf(const SeatFacts& seat) {
    if (seat.now.crowned) {
        return "crown";
    }
    if (seat.player.bot) {
        return seat.player.isPerson() ? "choice-bot" : QString();
    }
    return seat.phone.presence == Presence::Away ? "badge-away" : QString();
}

/// A pile's cards show only in a list of the seats. On a tile they are counted.
QJsonObject seatJson(const ShownSeat& seat, bool isListed, const QString& back) {
    const StampLook stamp = stampOf(seat).value_or(StampLook());
    const auto stackOf = [](const std::vector<ShownCard>& cards, const QString& art) {
        return cards.empty() ? QJsonObject()
                             : countJson(art.isEmpty() ? cards.front().art : art, std::ssize(cards));
    };
    return {{"name", playerName(seat.player)},
            {"portrait", portraitArt(seat.player.portrait)},
            {"description", seat.description},
            {"badge", badgeOf(seat)},
            {"cups", seat.matchWins},
            {"isLit", seat.now.lit},
            {"gesture", seat.phone.gesture ? artOf(*seat.phone.gesture) : QString()},
            {"score", seat.score},
            {"rank", seat.rank},
            {"figures", seat.presenter->figures(seat.now).brief},
            {"stamp", stamp.art},
            {"word", stamp.word},
            {"isSpoiled", stamp.spoilsCards},
            {"cards", isListed ? shownCardsJson(seat.pile) : QJsonArray()},
            {"pile", stackOf(seat.pile, back)},
            {"reserve", stackOf(seat.reserve, {})},
            {"tokens", QJsonArray::fromStringList(seat.tokens)},
            {"banner", seat.side ? artOf(*seat.side) : QString()},
            {"hand", listOf(seat.hand, handCardJson)}};
}

QJsonObject headingJson(const Heading& heading) {
    return {
        {"title", heading.title}, {"art", heading.art}, {"count", heading.number}, {"note", heading.note}};
}

QJsonObject tallyJson(const CardTally& tally, const Presenter& presenter) {
    const auto kindJson = [&](const CardTally::Count& kind) {
        return countJson(presenter.look(kind.face, std::nullopt).art, kind.count);
    };
    return {{"label", tally.title()},
            {"description", describeTally(tally.counts, presenter)},
            {"kinds", listOf(tally.counts, kindJson)}};
}

QJsonObject sidesJson(const std::vector<ShownSide>& sides) {
    const auto sideJson = [](const ShownSide& shown) {
        return QJsonObject{{"banner", artOf(shown.side)}, {"name", shown.name}};
    };
    return {{"own", sideJson(sides.front())},
            {"rivals", sideJson(sides.back())},
            {"howToPoint", Tr::tr("Tap a card to point at it.")},
            {"close", Tr::tr("Close")}};
}

QJsonObject ruleJson(const IllustratedRule& rule) {
    return {{"illustration", cardsJson(rule.illustration)}, {"words", rule.words}};
}

QJsonObject goalJson(const GoalStanding& goal) {
    constexpr std::array<std::string_view, 3> arts{"star-empty", "star", "choice-cancel"};
    return {{"art", toQString(nameOf(arts, goal.state))},
            {"words", goal.words()},
            {"state", goal.stateInWords()}};
}

QJsonObject teachingJson(const SeatOffer& offer) {
    const SeatPicture& picture = offer.picture;
    return {{"label", Tr::tr("Rules")},
            {"close", Tr::tr("Close")},
            {"goal", picture.goal},
            {"goals", listOf(picture.goals, goalJson)},
            {"rules", listOf(picture.rules, ruleJson)},
            {"chancesLabel", Tr::tr("Your chance to win the game")},
            {"chances", listOf(picture.chances, ruleJson)},
            {"question", cardsJson(picture.question)},
            {"waysToRead", listOf(offer.waysToRead, buttonJson)}};
}

QJsonObject weekJson(const std::vector<ShownDay>& days) {
    const auto dayJson = [](const ShownDay& day) {
        return QJsonObject{{"art", artOf(day.weather)},
                           {"name", weatherName(day.weather)},
                           {"brief", day.rule.brief},
                           {"words", day.rule.words},
                           {"illustration", cardsJson(day.rule.illustration)}};
    };
    return {{"label", Tr::tr("The days to come")},
            {"today", Tr::tr("Today")},
            {"close", Tr::tr("Close")},
            {"days", listOf(days, dayJson)}};
}

} // namespace

QJsonObject toJson(const SeatOffer& offer, const Presenter& presenter) {
    const SeatPicture& picture = offer.picture;
    const auto seat = [&](const ShownSeat& shown) {
        return seatJson(shown, picture.heading.has_value(), picture.back);
    };
    return {{"moment", offer.moment},
            {"isCalled", offer.isCalled},
            {"isAsking", offer.isVoting},
            {"prompt", offer.prompt},
            {"promptArt", offer.promptArt},
            {"news", offer.news},
            {"buttons", listOf(offer.buttons, buttonJson)},
            {"hint", ifAny(offer.hint, buttonJson)},
            {"undo", ifAny(offer.undo, buttonJson)},
            {"shortcut", ifAny(offer.shortcut, buttonJson)},
            {"teaching", teachingJson(offer)},
            {"back", picture.back},
            {"seatsLabel", Tr::tr("Players")},
            {"seats", listOf(picture.seats, seat)},
            {"heading", ifAny(picture.heading, headingJson)},
            {"hand", picture.handName.isEmpty() ? leftOut()
                                                : QJsonObject{{"label", picture.handName},
                                                              {"cards", listOf(picture.hand, handCardJson)}}},
            {"middle", picture.middle.empty() ? leftOut() : listOf(picture.middle, shownCardsJson)},
            {"meter", ifAny(picture.meter, meterJson)},
            {"sides", picture.sides.empty() ? leftOut() : sidesJson(picture.sides)},
            {"week", picture.days.empty() ? leftOut() : weekJson(picture.days)},
            {"tally", picture.tally.counts.empty() ? leftOut() : tallyJson(picture.tally, presenter)}};
}

} // namespace gavestan
