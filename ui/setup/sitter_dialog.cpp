#include "ui/setup/sitter_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/scroll_list.h"
#include "ui/kit/shapes.h"
#include "ui/present/game_ui.h"
#include "ui/present/people_model.h"
#include "ui/setup/option_tile.h"

#include <QButtonGroup>

namespace gavestan {
namespace {

constexpr QSizeF personCell(136, 160);
constexpr int peopleInARow = 5;

void drawSitter(QPainter& painter, const QRectF& cell, const QModelIndex& index) {
    fillRounded(painter, grown(cell, -4), 14, colour::tile);
    drawArt(painter, squareAround({cell.center().x(), 60}, 100), index.data(PeopleModel::ArtRole).toString());
    drawText(painter, {10, 110, cell.width() - 20, 42}, index.data().toString(), {22});
}

} // namespace

SitterDialog::SitterDialog(People& people, const SetUp& setUp, Seat chair, QWidget* parent)
    : Dialog([] { return Tr::tr("Who sits here?"); }, {}, parent) {
    const std::optional<Person>& sitter = setUp.personIn(chair);
    const qreal listHeight = personCell.height() * (people.all().size() > peopleInARow ? 1.9 : 1) + 6;
    setPanelSize({740, listHeight + (sitter ? 358 : 176)});
    addPeople(people, {0, 74, panelSize().width(), listHeight});
    if (sitter) {
        addHeadStart(people, setUp, *sitter, listHeight + 80);
    }
    addButtonRow(
        {{"done", [] { return Tr::tr("Done"); }, "choice-done"},
         {"new-person", [] { return Tr::tr("Someone new"); }, "choice-add",
          [this] { emit newPersonWanted(); }},
         {"an-animal", [] { return Tr::tr("A bot"); }, "choice-bot", [this] { emit animalWanted(); }}});
    setFirstFocus(findChild<ScrollList*>());
}

void SitterDialog::addPeople(const People& people, const QRectF& room) {
    const qreal width = personCell.width() * std::min(peopleInARow, static_cast<int>(people.all().size())) +
                        ScrollList::scrollBarWidth + 8;
    auto* list = put(new ScrollList(personCell, drawSitter, this), middleOf(room, {width, room.height()}));
    list->setObjectName("people");
    list->setName([] { return Tr::tr("Players"); });
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setModel(new PeopleModel(people, PeopleModel::Rows::PeopleOnly, list));
    list->whenChosen([this, &people](const QModelIndex& index) {
        dismiss();
        emit chosen(*people.withId(index.data(PeopleModel::IdRole).toString()));
    });
}

void SitterDialog::addHeadStart(People& people, const SetUp& setUp, const Person& sitter, qreal top) {
    m_clovers = sitter.clovers;
    const Phrase heading = [player = Player::of(sitter)] {
        return Tr::tr("A head start for %1").arg(playerName(player));
    };
    put(makeLabel(heading, {24, colour::ink, Align::Start}, this), {28, top, 684, 42});
    auto* tiles = new QButtonGroup(this);
    for (const Clovers clovers : allClovers) {
        const auto draw = [clovers](QPainter& painter, const MatFrame& at, const QColor& words) {
            drawClovers(painter, at.mat.center(), 52, clovers);
            drawText(painter, grown(at.mat, -6),
                     clovers == Clovers::None ? cloversInWords(clovers) : QString(), {22, words});
        };
        auto* tile = put(new OptionTile(
                             "clovers-" + QString::number(countOf(clovers)),
                             [clovers] { return cloversInWords(clovers); }, draw, this),
                         {20.0 + 175 * countOf(clovers), top + 40, 175, 84});
        tile->setDescription(heading);
        tile->setChecked(clovers == m_clovers);
        tiles->addButton(tile, countOf(clovers));
    }
    const auto worth = [this, &book = uiOf(setUp.game()).rulebook, seatCount = setUp.seatCount()] {
        return m_clovers == Clovers::None ? Tr::tr("Clovers let a young child win against grown-ups.")
                                          : book.headStart(m_clovers, seatCount);
    };
    CachedDrawing* caption =
        put(makeLabel(worth, {21, colour::quietInk, Align::Start}, this), {28, top + 124, 684, 62});
    connect(tiles, &QButtonGroup::idClicked, this, [this, &people, id = sitter.id, caption](int count) {
        m_clovers = cloversOf(count);
        people.edit(id, [this](Person& person) { person.clovers = m_clovers; });
        caption->redraw();
        emit cloversChanged();
    });
}

} // namespace gavestan
