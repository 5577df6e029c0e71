#include "ui/phone/server/tap.h"

#include "core/game/names.h"
#include "core/records/qt_text.h"

#include <array>

namespace gavestan {
namespace {

constexpr std::array<std::string_view, 12> tapNames{"choose", "continue", "again",    "hint",
                                                    "undo",   "agree",    "refuse",   "react",
                                                    "point",  "run",      "language", "size"};

} // namespace

QJsonObject toJson(const Tap& tap) {
    QJsonObject json{
        {"kind", toQString(nameOf(tapNames, tap.kind))}, {"moment", tap.moment}, {"number", tap.number}};
    if (tap.card) {
        json.insert("card", *tap.card);
    }
    return json;
}

namespace {

QJsonObject prospectJson(const Prospect& prospect) {
    return {{"art", prospect.art},
            {"worth", prospect.worth ? digits(*prospect.worth) : QString()},
            {"days", prospect.daysAway},
            {"words", prospect.words()}};
}

} // namespace

QJsonObject buttonJson(const OfferedButton& button) {
    constexpr std::array<std::string_view, 3> looks{"main", "second", "gesture"};
    return {
        {"label", button.label()},
        {"art", button.art},
        {"look", toQString(nameOf(looks, button.look))},
        {"tap", toJson(button.tap)},
        {"prospect", button.prospect ? prospectJson(*button.prospect) : QJsonValue(QJsonValue::Undefined)},
        {"whyNot", textOf(button.whyNot)}};
}

std::optional<Tap> tapFrom(const QJsonObject& json) {
    const auto kind = named<Tap::Kind>(tapNames, json["kind"].toString());
    if (!kind) {
        return std::nullopt;
    }
    return Tap{*kind, json["moment"].toInteger(-1), json["number"].toInt(-1),
               json.contains("card") ? std::optional(json["card"].toInt(-1)) : std::nullopt};
}

} // namespace gavestan
