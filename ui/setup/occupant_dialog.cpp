#include "ui/setup/occupant_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/scroll_list.h"
#include "ui/kit/shapes.h"
#include "ui/present/people_model.h"
#include "ui/setup/level_button.h"

namespace gavestan {
namespace {

void drawPerson(QPainter& painter, const QRectF& cell, const QModelIndex& index) {
    fillRounded(painter, grown(cell, -4), 14, colour::tile);
    drawArt(painter, squareAround({cell.center().x(), 60}, 100), index.data(PeopleModel::ArtRole).toString());
    drawText(painter, {10, 110, cell.width() - 20, 42}, index.data().toString(), {22});
}

} // namespace

OccupantDialog::OccupantDialog(People& people, std::optional<Level> bot, const TakeChair& seat,
                               QWidget* parent)
    : Dialog([] { return Tr::tr("Who sits here?"); }, {740, people.all().size() > 5 ? 640.0 : 480.0},
             parent) {
    constexpr QSizeF cell(136, 160);
    const qreal width =
        cell.width() * std::min(5, static_cast<int>(people.all().size())) + ScrollList::scrollBarWidth + 8;
    auto* list = put(new ScrollList(cell, drawPerson, this),
                     {(panelSize().width() - width) / 2, 74, width, panelSize().height() - 314});
    list->setObjectName("people");
    list->setName([] { return Tr::tr("Players"); });
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setModel(new PeopleModel(people, PeopleModel::Rows::PeopleOnly, list));
    list->whenChosen([this, &people, seat](const QModelIndex& index) {
        dismiss();
        seat(*people.withId(index.data(PeopleModel::IdRole).toString()));
    });

    QWidget* first = list;
    for (const Level level : allLevels) {
        auto* button = put(new LevelButton(level, this),
                           {14.0 + 178 * static_cast<int>(level), panelSize().height() - 228, 178, 126});
        button->setChecked(level == bot);
        first = level == bot ? button : first;
        connect(button, &LevelButton::clicked, this, [this, seat, level] {
            dismiss();
            seat(level);
        });
    }
    addButtonRow({{"new-person", [] { return Tr::tr("Someone new"); }, "choice-add",
                   [this] { emit newPersonWanted(); }},
                  {"cancel", [] { return Tr::tr("Cancel"); }, "choice-cancel"}});
    setFirstFocus(first);
}

} // namespace gavestan
