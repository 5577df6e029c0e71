#include "ui/screens/occupant_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/scroll_list.h"
#include "ui/kit/shapes.h"
#include "ui/screens/level_button.h"
#include "ui/screens/person_dialog.h"

namespace gavestan {
namespace {

void drawPerson(QPainter& painter, const QRectF& cell, const QModelIndex& index) {
    fillRounded(painter, grown(cell, -4), 14, colour::barButton);
    drawArt(painter, squareAround({cell.center().x(), 60}, 100), index.data(PeopleModel::ArtRole).toString());
    drawText(painter, {10, 110, cell.width() - 20, 42}, index.data().toString(), {22});
}

} // namespace

OccupantDialog::OccupantDialog(PeopleModel& people, std::optional<Level> bot, const TakeChair& seat,
                               QWidget* parent)
    : Dialog([] { return Tr::tr("Who sits here?"); }, {860, people.rowCount() > 5 ? 640.0 : 480.0}, parent) {
    constexpr QSizeF cell(156, 160);
    const qreal width = cell.width() * std::min(5, people.rowCount()) + ScrollList::scrollBarWidth + 8;
    auto* list = put(new ScrollList(cell, drawPerson, this),
                     {(panelSize().width() - width) / 2, 74, width, panelSize().height() - 314});
    list->setObjectName("people");
    list->setAccessibleName(Tr::tr("Players"));
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setModel(&people);
    list->whenChosen([this, &people, seat](const QModelIndex& index) {
        dismiss();
        seat(people.people().at(index.row()));
    });

    QWidget* first = list;
    for (const Level level : allLevels) {
        auto* button = put(new LevelButton(level, this),
                           {30.0 + 200 * static_cast<int>(level), panelSize().height() - 228, 200, 126});
        button->setChecked(level == bot);
        first = level == bot ? button : first;
        connect(button, &LevelButton::clicked, this, [this, seat, level] {
            dismiss();
            seat(level);
        });
    }
    addActions({{"new-person", [] { return Tr::tr("Someone new"); }, "choice-add",
                 [&people, seat, parent] { (new PersonDialog(people, std::nullopt, seat, parent))->open(); }},
                {"cancel", [] { return Tr::tr("Cancel"); }, "choice-cancel"}});
    setFirstFocus(first);
}

} // namespace gavestan
