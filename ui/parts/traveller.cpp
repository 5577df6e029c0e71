#include "ui/parts/traveller.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/parts/introduction.h"
#include "ui/parts/people_list.h"

namespace gavestan {

TravellerButton::TravellerButton(QString countArt, Canvas* canvas)
    : Pressable(canvas), m_countArt(std::move(countArt)) {
    setObjectName("traveller");
    setLabel([this] {
        return (m_people.seatCount() > 1 ? Tr::tr("%1 are playing. Change players")
                                         : Tr::tr("%1 is playing. Change player"))
            .arg(playerNames(m_people, allSeats(m_people.seatCount())));
    });
}

void TravellerButton::setCount(const Phrase& shown, const Phrase& spoken) {
    m_count = shown;
    setDescription(spoken);
    update();
}

void TravellerButton::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const MatLayout at{grown(painter.bounds(), -3), layoutDirection()};
    fillRounded(painter, at.mat, 18, underMouse() ? QColor(Qt::white) : colour::ivory, QPen(colour::ink, 3));
    if (at.width() > 3 * at.height()) {
        const Player& traveller = m_people[Seat{0}];
        const qreal face = at.height() - 10;
        drawArt(painter, at(6, 5, face, face), portraitArt(traveller.portrait));
        drawText(painter, at(face + 14, 3, at.width() - face - 186, at.height() - 6), playerName(traveller),
                 {24, colour::ink, Align::Start});
        drawArt(painter, at(at.width() - 168, at.height() / 2 - 20, 40, 40), m_countArt);
        drawText(painter, at(at.width() - 124, 3, 116, at.height() - 6), textOf(m_count), {24, colour::ink});
    } else {
        const int others = m_people.seatCount() - 1;
        const qreal step = std::min(60.0, (at.width() - 108) / std::max(1, others));
        const qreal start = (at.width() - 66 - (others > 0 ? step * others + 30 : 0)) / 2;
        for (const Seat seat : allSeats(m_people.seatCount())) {
            drawArt(painter, at(start + step * numberOf(seat), 5, 66, 66),
                    portraitArt(m_people[seat].portrait));
        }
        drawArt(painter, at(at.width() - 40, 38, 36, 36), m_countArt);
        drawText(painter, at(4, 72, at.width() - 8, at.height() - 76), textOf(m_count), {22, colour::ink});
    }
    if (showsFocus()) {
        drawFocusRing(painter, at.mat, 18);
    }
}

void askWhoTravels(const Shell& shell) {
    Settings& settings = shell.settings;
    const auto choose = [&settings](const Person& person) {
        settings.changeCompany({}, person.id);
        settings.set(&Preferences::traveller, person.id);
    };
    const auto askForAName = [&shell, choose](const std::optional<Person>& known) {
        return [&shell, choose, known] { askWhoTheyAre(shell, {.known = known, .done = choose}); };
    };
    std::vector<Dialog::ButtonSpec> buttons{
        Dialog::done(), {"new-person", Tr::phrase("Someone new"), "choice-add", askForAName(std::nullopt)}};
    if (settings.traveller().isGuest()) {
        buttons.push_back(
            {"take-name", Tr::phrase("Take a name"), "choice-rename", askForAName(settings.traveller())});
    }
    shell.dialogs.openOn<TravellerDialog>(shell.navigator.current().widget(), shell, choose, buttons);
}

TravellerDialog::TravellerDialog(const Shell& shell, const std::function<void(const Person&)>& choose,
                                 const std::vector<ButtonSpec>& buttons, QWidget* parent)
    : Dialog(Tr::phrase("Who is playing?"), 750, parent) {
    const auto chooseAndClose = [this, choose](const Person& person) {
        dismiss();
        choose(person);
    };
    ScrollList* list = makePeopleList(shell, {shell.settings.traveller().id}, chooseAndClose, this);
    setBody(std::bind_front(peopleListIn, list));
    addButtonRow(buttons);
    setFirstFocus(list);
}

} // namespace gavestan
