#include "tests/ui/leaks.h"

#include "tests/ui/screen_reader.h"
#include "ui/unexploded_cow/pieces.h"

#include <QRegularExpression>

namespace gavestan::test {

using unexploded_cow::ZoneKind;

Seats seatsOnShow(const AppFixture& app) {
    Seats seats;
    for (const auto& [zone, faces] : app.table().cards().zones()) {
        const auto place = zone.kind.as<ZoneKind>();
        const bool isSecret =
            place == ZoneKind::Hand || (place == ZoneKind::Pile && !app.table().isOnStage());
        if (isSecret && !seats.contains(zone.seat) && std::ranges::count(faces, Face()) < std::ssize(faces)) {
            seats.push_back(zone.seat);
        }
    }
    return seats;
}

QString leakIn(const AppFixture& app, std::optional<Seat> reader) {
    const Seats shown = seatsOnShow(app);
    if (!shown.empty() && (!reader || shown != Seats{*reader})) {
        return "the card model";
    }
    const CardModel& cards = app.table().cards();
    int faces = 0;
    for (int row = 0; row < cards.rowCount(); ++row) {
        faces += cards.index(row).data(CardModel::FaceRole).isValid() ? 1 : 0;
    }
    for (const QWidget* widget : app.window().findChildren<QWidget*>()) {
        const auto* card = qobject_cast<const CardWidget*>(widget);
        faces -= card != nullptr && card->appearance().look != CardLook() ? 1 : 0;
        if (!widget->toolTip().isEmpty()) {
            return "a tooltip";
        }
    }
    if (faces < 0) {
        return "a card widget";
    }
    if (!reader && app.table().readouts().meter.value_or(Meter()).value) {
        return "the total";
    }

    static const QRegularExpression secret(QStringLiteral(R"((Card \d|Bomb with|Defuser).*)"));
    static const QRegularExpression owner(QStringLiteral(R"((\w+)'s (hand|pile))"));
    for (const QString& text : accessibleTexts(app.window())) {
        const QRegularExpressionMatch place = owner.match(text);
        const bool isPublic = !place.hasMatch() || (place.captured(2) == "pile" && app.table().isOnStage());
        const bool isOwn = reader && place.captured(1) == bareName(app.table().players()[*reader]);
        if (!isPublic && !isOwn && text.contains(secret)) {
            return text;
        }
    }
    const PlayController& controller = app.controller();
    const auto told = Narration(controller.game(), controller.session().players(),
                                controller.session().view(Viewpoint::spectator()))
                          .sentences();
    const int last = app.table().log().rowCount() - 1;
    return last < 0 || app.table().log().index(last).data() == told.at(last)() ? QString() : "the log";
}

} // namespace gavestan::test
