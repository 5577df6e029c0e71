#include "ui/screens/setup/sitter_dialog.h"

#include "ui/kit/scroll_list.h"
#include "ui/kit/shapes.h"
#include "ui/parts/option_tile.h"
#include "ui/parts/people_list.h"
#include "ui/present/game_ui.h"

#include <QButtonGroup>

namespace gavestan {

SitterDialog::SitterDialog(const Shell& shell, const SetUp& setUp, Seat chair, QWidget* parent)
    : Dialog(Tr::phrase("Who sits here?"), setUp.personIn(chair) ? 880 : 750, parent) {
    const std::optional<Person>& sitter = setUp.personIn(chair);
    const auto choose = [this](const Person& person) {
        dismiss();
        emit chosen(person);
    };
    ScrollList* list = makePeopleList(shell, {sitter.value_or(Person()).id}, choose, this);
    setBody([list, headStart = sitter && setUp.sides().empty()
                                   ? addHeadStart(shell.settings.people(), setUp, *sitter)
                                   : Body()](qreal width) {
        return lay::column({peopleListIn(list, width), headStart ? headStart(width) : nullptr});
    });
    std::vector<ButtonSpec> buttons{
        Dialog::done(),
        {"new-person", Tr::phrase("Someone new"), "choice-add", [this] { emit newPersonWanted(); }},
        {"an-animal", Tr::phrase("A bot"), "choice-bot", [this] { emit animalWanted(); }}};
    if (sitter) {
        buttons.push_back(
            {"a-phone", Tr::phrase("On a phone"), "choice-phone", [this] { emit phoneWanted(); }});
    }
    addButtonRow(buttons);
    setFirstFocus(list);
}

Dialog::Body SitterDialog::addHeadStart(People& people, const SetUp& setUp, const Person& sitter) {
    m_clovers = sitter.clovers;
    const Phrase heading = [&people, sitter] {
        return Tr::tr("A head start for %1")
            .arg(playerName(Player::of(people.withId(sitter.id).value_or(sitter))));
    };
    Label* title = addLabel(heading, {24, colour::ink, Align::Start});
    connect(&people, &People::changed, title, &Label::redraw);
    auto* tiles = new QButtonGroup(this);
    for (const Clovers clovers : allClovers) {
        const auto draw = [clovers](QPainter& painter, const MatLayout& at, const QColor& words) {
            drawClovers(painter, at.mat.center(), 52, clovers);
            drawText(painter, grown(at.mat, -6),
                     clovers == Clovers::None ? cloversInWords(clovers) : QString(), {22, words});
        };
        auto* tile = new OptionTile(
            "clovers-" + QString::number(countOf(clovers)), [clovers] { return cloversInWords(clovers); },
            draw, this);
        tile->setDescription(heading);
        tile->setChecked(clovers == m_clovers);
        tiles->addButton(tile, countOf(clovers));
    }
    const auto worth = [this, &book = uiOf(setUp.game()).rulebook, seatCount = setUp.seatCount()] {
        return m_clovers == Clovers::None ? Tr::tr("Clovers let a young child win against grown-ups.")
                                          : book.headStart(m_clovers, seatCount);
    };
    Label* caption = addLabel(worth, {21, colour::quietInk, Align::Start});
    connect(tiles, &QButtonGroup::idClicked, this, [this, &people, id = sitter.id, caption](int count) {
        m_clovers = cloversOf(count);
        people.edit(id, [this](Person& person) { person.clovers = m_clovers; });
        caption->redraw();
        arrange();
        emit cloversChanged();
    });
    return [=](qreal /*width*/) {
        return lay::column(
            {lay::words(title), lay::grid(lay::strips(tiles->buttons(), 84), 4), lay::words(caption, 60)}, 2);
    };
}

} // namespace gavestan
