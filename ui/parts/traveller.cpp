#include "ui/parts/traveller.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/parts/introduction.h"
#include "ui/parts/people_list.h"

namespace gavestan {

TravellerButton::TravellerButton(const Shell& shell, QString countArt, Canvas* canvas)
    : Pressable(canvas), m_shell(shell), m_countArt(std::move(countArt)) {
    setObjectName("traveller");
    setLabel([this] {
        return Tr::tr("%1 is playing. Change player")
            .arg(playerName(Player::of(m_shell.settings.traveller())));
    });
    connect(this, &Pressable::clicked, this, &TravellerButton::askWhoPlays);
}

void TravellerButton::setCount(const Phrase& shown, const Phrase& spoken) {
    m_count = shown;
    setDescription(spoken);
    update();
}

void TravellerButton::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    const MatLayout at{grown(painter.bounds(), -3), layoutDirection()};
    const Player traveller = Player::of(m_shell.settings.traveller());
    fillRounded(painter, at.mat, 18, underMouse() ? QColor(Qt::white) : colour::ivory, QPen(colour::ink, 3));
    if (at.width() > 2 * at.height()) {
        const qreal face = at.height() - 10;
        drawArt(painter, at(6, 5, face, face), portraitArt(traveller.portrait));
        drawText(painter, at(face + 14, 3, at.width() - face - 186, at.height() - 6), playerName(traveller),
                 {24, colour::ink, Align::Start});
        drawArt(painter, at(at.width() - 168, at.height() / 2 - 20, 40, 40), m_countArt);
        drawText(painter, at(at.width() - 124, 3, 116, at.height() - 6), textOf(m_count), {24, colour::ink});
    } else {
        drawArt(painter, squareAround({at.mat.center().x(), at.mat.top() + 38}, 66),
                portraitArt(traveller.portrait));
        drawArt(painter, at(at.width() - 40, 38, 36, 36), m_countArt);
        drawText(painter, at(4, 72, at.width() - 8, at.height() - 76), textOf(m_count), {22, colour::ink});
    }
    if (showsFocus()) {
        drawFocusRing(painter, at.mat, 18);
    }
}

void TravellerButton::askWhoPlays() {
    Settings& settings = m_shell.settings;
    const auto choose = [&settings](const Person& person) {
        settings.set(&Preferences::traveller, person.id);
    };
    const auto askForAName = [this, choose](const std::optional<Person>& known) {
        return [this, choose, known] { askWhoTheyAre(m_shell, {.known = known, .done = choose}); };
    };
    std::vector<Dialog::ButtonSpec> buttons{
        Dialog::done(), {"new-person", Tr::phrase("Someone new"), "choice-add", askForAName(std::nullopt)}};
    if (settings.traveller().isGuest()) {
        buttons.push_back(
            {"take-name", Tr::phrase("Take a name"), "choice-rename", askForAName(settings.traveller())});
    }
    m_shell.dialogs.open<TravellerDialog>(settings.people(), choose, buttons);
}

TravellerDialog::TravellerDialog(const People& people, const std::function<void(const Person&)>& choose,
                                 const std::vector<ButtonSpec>& buttons, QWidget* parent)
    : Dialog(Tr::phrase("Who is playing?"), 750, parent) {
    const auto chooseAndClose = [this, choose](const Person& person) {
        dismiss();
        choose(person);
    };
    ScrollList* list = makePeopleList(people, chooseAndClose, this);
    setBody(std::bind_front(peopleListIn, list));
    addButtonRow(buttons);
    setFirstFocus(list);
}

} // namespace gavestan
