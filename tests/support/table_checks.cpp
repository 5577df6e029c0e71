#include "tests/support/table_checks.h"

namespace gavestan::test {
namespace {

QString differenceInCards(const AppFixture& app, const TablePicture& picture) {
    const TableView& view = app.screen().view();
    const CardModel& cards = app.table().cards();
    const std::vector<ZoneLayout>& zones = view.tableLayout().zones;
    for (int row = 0; row < cards.rowCount(); ++row) {
        const QModelIndex index = cards.index(row);
        const auto zone =
            std::ranges::find(zones, index.data(CardModel::ZoneRole).value<Zone>(), &ZoneLayout::zone);
        if (zone == zones.end()) {
            return QStringLiteral("card %1 is in a zone that has no place").arg(row);
        }
        std::vector<Face> faces = picture.cards.at(zone->zone);
        if (zone->faceDown) {
            std::ranges::fill(faces, Face());
        }
        const auto place = static_cast<std::size_t>(index.data(CardModel::DepthRole).toInt());
        const Face face = faces.at(place);
        const Pose pose = arrange(*zone, faces, view.layoutDirection()).at(place);

        const CardWidget& widget = *view.cardLayer().widgetFor(row);
        const CardWidget::Appearance& shown = widget.appearance();
        if (shown.look != lookOf(face, *zone, app.controller().game().presenter)) {
            return QStringLiteral("card %1 shows %2").arg(row).arg(shown.look.art);
        }
        const QPointF centre = view.toPixels().inverted().map(QRectF(widget.geometry()).center());
        const bool isInPlace = (centre - pose.centre).manhattanLength() < (shown.chosen ? 22 : 3);
        const bool shouldShow = pose.opacity > 0 && !pose.buried;
        if (widget.isHidden() == shouldShow ||
            (shouldShow && (!isInPlace || shown.flatness != 1 || shown.pose.opacity != 1))) {
            return QStringLiteral("card %1 (%2) is not lying in its place").arg(row).arg(shown.look.art);
        }
    }
    return {};
}

} // namespace

QString differenceFromView(const AppFixture& app) {
    const LanguageScope readers(Canvas::readerOf(app.screen().view()));
    const Narration narration = app.controller().narration();
    const TablePicture picture = narration.picture();
    if (app.table().picture().cards != picture.cards) {
        return "the card model differs from the view";
    }
    if (app.table().day() != picture.day) {
        return "the day differs from the view's";
    }
    if (app.table().log().rowCount() != std::ssize(narration.sentences())) {
        return "the log differs from the events";
    }
    for (const Seat seat : allSeats(narration.view().seatCount)) {
        const SeatScene& scene = app.screen().view().seatViews().scene(seat);
        if (scene.name != playerName(app.session().players()[seat])) {
            return QStringLiteral("seat %1 is called %2").arg(numberOf(seat)).arg(scene.name);
        }
        if (scene.now != picture.seats[seat] || scene.before != scene.now) {
            return QStringLiteral("seat %1 differs from the view").arg(numberOf(seat));
        }
    }
    return differenceInCards(app, picture);
}

TableWatch::TableWatch(const AppFixture& app) {
    connect(&app.screen().queue(), &AnimationQueue::settled, this, [this, &app] {
        ++m_checks;
        if (const QString difference = differenceFromView(app);
            m_difference.isEmpty() && !difference.isEmpty()) {
            m_difference = QStringLiteral("after move %1, %2").arg(app.session().moveCount()).arg(difference);
        }
    });
}

} // namespace gavestan::test
