#include "tests/ui/leaks.h"

#include "tests/ui/screen_reader.h"
#include "ui/unexploded_cow/pieces.h"

#include <QRegularExpression>

namespace gavestan::test {

using unexploded_cow::Place;

Seats seatsOnShow(const Sitting& sitting) {
    Seats seats;
    for (const auto& [zone, faces] : sitting.table().cards().zones()) {
        const auto place = zone.kind.as<Place>();
        const bool isSecret = place == Place::Hand || (place == Place::Pile && !sitting.table().isShowdown());
        if (isSecret && !seats.contains(zone.seat) && std::ranges::count(faces, Face()) < std::ssize(faces)) {
            seats.push_back(zone.seat);
        }
    }
    return seats;
}

QString leakIn(const Sitting& sitting, std::optional<Seat> reader) {
    const Seats shown = seatsOnShow(sitting);
    if (!shown.empty() && (!reader || shown != Seats{*reader})) {
        return "the card model";
    }
    const CardModel& cards = sitting.table().cards();
    int faces = 0;
    for (int row = 0; row < cards.rowCount(); ++row) {
        faces += cards.index(row).data(CardModel::FaceRole).isValid() ? 1 : 0;
    }
    for (const QWidget* widget : sitting.window().findChildren<QWidget*>()) {
        const auto* card = qobject_cast<const CardWidget*>(widget);
        faces -= card != nullptr && card->appearance().look != CardLook() ? 1 : 0;
        if (!widget->toolTip().isEmpty()) {
            return "a tooltip";
        }
    }
    if (faces < 0) {
        return "a card widget";
    }
    if (!reader && sitting.table().aids().ownTotal) {
        return "the total";
    }

    static const QRegularExpression secret(QStringLiteral(R"((Card \d|Bomb with|Defuser).*)"));
    static const QRegularExpression owner(QStringLiteral(R"((\w+)'s (hand|pile))"));
    for (const QString& text : accessibleTexts(sitting.window())) {
        const QRegularExpressionMatch place = owner.match(text);
        const bool isPublic =
            !place.hasMatch() || (place.captured(2) == "pile" && sitting.table().isShowdown());
        const bool isOwn = reader && place.captured(1) == sitting.table().cast().bareName(*reader);
        if (!isPublic && !isOwn && text.contains(secret)) {
            return text;
        }
    }
    const Director& director = sitting.director();
    const auto told =
        Script(director.game(), director.host().cast(), director.host().view(Viewpoint::spectator()))
            .sentences();
    const int last = sitting.table().log().rowCount() - 1;
    return last < 0 || sitting.table().log().index(last).data() == told.at(last)() ? QString() : "the log";
}

} // namespace gavestan::test
