#include "ui/setup/sitter_dialog.h"

#include "ui/kit/scroll_list.h"
#include "ui/kit/shapes.h"
#include "ui/present/game_ui.h"
#include "ui/setup/option_tile.h"
#include "ui/setup/people_list.h"

#include <QButtonGroup>

namespace gavestan {

SitterDialog::SitterDialog(People& people, const SetUp& setUp, Seat chair, QWidget* parent)
    : Dialog([] { return Tr::tr("Who sits here?"); }, {}, parent) {
    const std::optional<Person>& sitter = setUp.personIn(chair);
    const qreal listHeight = sizeOfPeopleList(people).height();
    setPanelSize({sitter ? 880.0 : 740.0, listHeight + (sitter ? 358 : 176)});
    const auto choose = [this](const Person& person) {
        dismiss();
        emit chosen(person);
    };
    put(makePeopleList(people, choose, this),
        middleOf({0, 74, panelSize().width(), listHeight}, sizeOfPeopleList(people)));
    std::vector<ButtonSpec> buttons{
        {"done", [] { return Tr::tr("Done"); }, "choice-done"},
        {"new-person", [] { return Tr::tr("Someone new"); }, "choice-add",
         [this] { emit newPersonWanted(); }},
        {"an-animal", [] { return Tr::tr("A bot"); }, "choice-bot", [this] { emit animalWanted(); }}};
    if (sitter) {
        addHeadStart(people, setUp, *sitter, listHeight + 80);
        buttons.push_back(
            {"a-phone", [] { return Tr::tr("On a phone"); }, "choice-phone", [this] { emit phoneWanted(); }});
    }
    addButtonRow(buttons);
    setFirstFocus(findChild<ScrollList*>());
}

void SitterDialog::addHeadStart(People& people, const SetUp& setUp, const Person& sitter, qreal top) {
    m_clovers = sitter.clovers;
    const Phrase heading = [player = Player::of(sitter)] {
        return Tr::tr("A head start for %1").arg(playerName(player));
    };
    put(makeLabel(heading, {24, colour::ink, Align::Start}, this), {28, top, 824, 42});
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
                         {20.0 + 210 * countOf(clovers), top + 40, 210, 84});
        tile->setDescription(heading);
        tile->setChecked(clovers == m_clovers);
        tiles->addButton(tile, countOf(clovers));
    }
    const auto worth = [this, &book = uiOf(setUp.game()).rulebook, seatCount = setUp.seatCount()] {
        return m_clovers == Clovers::None ? Tr::tr("Clovers let a young child win against grown-ups.")
                                          : book.headStart(m_clovers, seatCount);
    };
    CachedDrawing* caption =
        put(makeLabel(worth, {21, colour::quietInk, Align::Start}, this), {28, top + 124, 824, 62});
    connect(tiles, &QButtonGroup::idClicked, this, [this, &people, id = sitter.id, caption](int count) {
        m_clovers = cloversOf(count);
        people.edit(id, [this](Person& person) { person.clovers = m_clovers; });
        caption->redraw();
        emit cloversChanged();
    });
}

} // namespace gavestan
