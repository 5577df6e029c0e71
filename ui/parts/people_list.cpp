#include "ui/parts/people_list.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/parts/introduction.h"
#include "ui/present/people_model.h"

namespace gavestan {
namespace {

constexpr QSizeF personCell(136, 160);
constexpr QRectF pencil(0, 0, 48, 48);

void drawSitter(QPainter& painter, const QRectF& cell, const QModelIndex& index) {
    const bool isTicked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    fillRounded(painter, grown(cell, -4), 14, isTicked ? colour::saffron : colour::tile,
                isTicked ? QPen(colour::ink, 3) : QPen(Qt::NoPen));
    drawArt(painter, squareAround({cell.center().x(), 60}, 100), index.data(PeopleModel::ArtRole).toString());
    drawText(painter, {10, 110, cell.width() - 20, 42}, index.data().toString(),
             {22, isTicked ? colour::ink : colour::ivory});
    drawArt(painter, grown(pencil, -7), "choice-rename");
    if (isTicked) {
        drawTick(painter, squareAround({cell.width() - 24, 24}, 36));
    }
}

} // namespace

lay::Item peopleListIn(ScrollList* list, qreal width) {
    constexpr qreal edges = ScrollList::scrollBarWidth + 8;
    const int count = list->model()->rowCount();
    const int inARow = std::min(count, qFloor((width - edges) / personCell.width()));
    return lay::box(
        list, {personCell.width() * inARow + edges, personCell.height() * (count > inARow ? 1.9 : 1) + 6});
}

ScrollList* makePeopleList(const Shell& shell, const QStringList& ticked,
                           const std::function<void(const Person&)>& choose, Canvas* canvas) {
    auto* list = new ScrollList(personCell, drawSitter, canvas);
    list->setObjectName("people");
    list->setName(Tr::phrase("Players"));
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    const People& people = shell.settings.people();
    auto* model = new PeopleModel(people, PeopleModel::Rows::PeopleOnly, list);
    model->tick(ticked);
    list->setModel(model);
    const auto personIn = [&people](const QModelIndex& index) {
        return *people.withId(index.data(PeopleModel::IdRole).toString());
    };
    list->whenChosen([=](const QModelIndex& index) { choose(personIn(index)); });
    list->whenCornerTapped(pencil, [&shell, personIn](const QModelIndex& index) {
        askWhoTheyAre(shell, {.known = personIn(index)});
    });
    return list;
}

} // namespace gavestan
