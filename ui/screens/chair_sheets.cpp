#include "ui/screens/chair_sheets.h"

#include "ui/kit/art.h"
#include "ui/kit/keys.h"
#include "ui/kit/scroll_list.h"
#include "ui/kit/shapes.h"
#include "ui/screens/level_button.h"
#include "ui/screens/players_sheet.h"

#include <QButtonGroup>
#include <QLineEdit>

namespace gavestan {
namespace {

void drawPerson(QPainter& painter, const QRectF& cell, const QModelIndex& index) {
    fillRounded(painter, grown(cell, -4), 14, colour::barButton);
    drawArt(painter, squareAround({cell.center().x(), 60}, 100), index.data(PeopleModel::ArtRole).toString());
    drawText(painter, {10, 110, cell.width() - 20, 42}, index.data().toString(), {22});
}

class NameField : public QLineEdit {
public:
    explicit NameField(Stage* stage) : QLineEdit(stage) {
        setObjectName("name");
        setAccessibleName(Tr::tr("Name"));
        setMaxLength(longestName);
        setTextMargins(14, 0, 14, 0);
        QPalette colours = palette();
        colours.setColor(QPalette::Base, colour::ivory);
        colours.setColor(QPalette::Text, colour::ink);
        colours.setColor(QPalette::PlaceholderText, colour::mix(colour::ink, colour::ivory, 0.35));
        setPalette(colours);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QLineEdit::paintEvent(event);
        if (hasFocus() && isKeyboardInUse(*this)) {
            DesignPainter painter(this);
            drawFocusRing(painter, grown(painter.bounds(), -2), 4);
        }
    }

    void resizeEvent(QResizeEvent* event) override {
        setFont(designFont(std::max(1, qRound(24 * Stage::of(*this).scale()))));
        QLineEdit::resizeEvent(event);
    }
};

/// A portrait that nobody has, if there is one.
Portrait freshPortrait(const PeopleModel& people) {
    return std::ranges::min(peoplePortraits(), {}, [&](Portrait portrait) {
        return std::ranges::count(people.people(), portrait, &Person::portrait);
    });
}

} // namespace

SitterSheet::SitterSheet(PeopleModel& people, std::optional<Level> bot, const TakeChair& seat,
                         QWidget* parent)
    : Sheet([] { return Tr::tr("Who sits here?"); }, {860, people.rowCount() > 5 ? 640.0 : 480.0}, parent) {
    constexpr QSizeF cell(156, 160);
    const qreal width = cell.width() * std::min(5, people.rowCount()) + ScrollList::scrollBarWidth + 8;
    auto* list = put(new ScrollList(cell, drawPerson, this),
                     {(panelSize().width() - width) / 2, 74, width, panelSize().height() - 314});
    list->setObjectName("people");
    list->setAccessibleName(Tr::tr("Players"));
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setModel(&people);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    const auto choose = [this, &people, seat](const QModelIndex& index) {
        dismiss();
        seat(people.people().at(index.row()));
    };
    connect(list, &QListView::clicked, this, choose);
    connect(list, &QListView::activated, this, choose);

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
                 [&people, seat, parent] { (new NewPersonSheet(people, seat, parent))->open(); }},
                {"cancel", [] { return Tr::tr("Cancel"); }, "choice-cancel"}});
    setFirstFocus(first);
}

NewPersonSheet::NewPersonSheet(PeopleModel& people, const TakeChair& seat, QWidget* parent)
    : Sheet([] { return Tr::tr("What is your name?"); }, {700, 656}, parent) {
    auto* name = put(new NameField(this), {110, 72, 480, 56});
    setFocusProxy(name);
    put(makeLabel([] { return Tr::tr("Choose your picture."); }, {22, colour::quiet}, this),
        {24, 134, 652, 36});

    auto* portraits = new QButtonGroup(this);
    const Portrait suggested = freshPortrait(people);
    int count = 0;
    for (const Portrait portrait : peoplePortraits()) {
        auto* button = new Button(
            Button::Look::Option, [portrait] { return portraitTitle(portrait); }, portraitArt(portrait),
            this);
        const int row = count / 5;
        put(button, {45.0 + count++ % 5 * 122, 172.0 + row * 122, 120, 120})
            ->setObjectName(portraitArt(portrait));
        button->showPictureOnly();
        button->setCheckable(true);
        button->setChecked(portrait == suggested);
        portraits->addButton(button, static_cast<int>(portrait));
    }

    const auto addRow = [this](qreal top, const Phrase& title, const OptionRow& options) {
        put(makeLabel(title, {22, colour::quiet, Align::Start}, this), {48, top, 176, 58});
        addOptions({230, top, 425, 58}, title, options);
    };
    addRow(
        430, [] { return Tr::tr("Language"); },
        languageOptions("own-language", std::nullopt,
                        [this](std::optional<Language> language) { m_reading.language = language; }));
    addRow(
        494, [] { return Tr::tr("Text size"); },
        textSizeOptions("own-size", false, [this](bool isLarge) { m_reading.isLarge = isLarge; }));

    // Somebody who cannot type goes by their picture: Grandmother, or Lion.
    const auto chosen = [portraits] { return static_cast<Portrait>(portraits->checkedId()); };
    const auto suggestName = [name, chosen] { name->setPlaceholderText(portraitTitle(chosen())); };
    suggestName();
    connect(portraits, &QButtonGroup::idClicked, name, suggestName);
    const auto remember = [this, &people, seat, name, chosen] {
        const QString typed = plainName(name->text());
        Person person = people.remember(typed.isEmpty() ? portraitTitle(chosen()) : typed, chosen());
        if (m_reading != Reading()) { // somebody who only came for a new portrait keeps their own
            person.reading = m_reading;
            people.rememberReading(person.player());
        }
        seat(person);
    };
    const QList<Button*> actions =
        addActions({{"sit", [] { return Tr::tr("Sit down"); }, "choice-done", remember},
                    {"cancel", [] { return Tr::tr("Cancel"); }, "choice-cancel"}});
    setFirstFocus(name);
    connect(name, &QLineEdit::returnPressed, actions.first(), &Button::click);
}

} // namespace gavestan
