#include "ui/screens/setup/set_up_screen.h"

#include "ui/kit/keys.h"
#include "ui/parts/introduction.h"
#include "ui/parts/join_dialog.h"
#include "ui/parts/players_dialog.h"
#include "ui/parts/rules_dialog.h"
#include "ui/present/game_wording.h"
#include "ui/present/weather_wording.h"
#include "ui/screens/setup/character_dialog.h"
#include "ui/screens/setup/house_rules_dialog.h"
#include "ui/screens/setup/sitter_dialog.h"
#include "ui/screens/setup/tea_table.h"
#include "ui/screens/setup/terms_dialog.h"
#include "ui/screens/setup/weather_dialog.h"

#include <QRandomGenerator>

namespace gavestan {
namespace {

/// Clockwise from the nearest chair, where -1 and 1 are the ends of the room round the table.
QPointF chairDirection(Seat chair, int chairCount) {
    static const QList<QList<QPointF>> directions{
        {{0, 1}, {0, -1}},
        {{0, 1}, {-1, -0.85}, {1, -0.85}},
        {{0, 1}, {-1, 0}, {0, -1}, {1, 0}},
        {{0, 1}, {-1, 0.76}, {-0.8, -0.94}, {0.8, -0.94}, {1, 0.76}},
        {{0, 1}, {-1, 0.76}, {-1, -0.76}, {0, -1}, {1, -0.76}, {1, 0.76}},
    };
    return directions.at(chairCount - 2).at(numberOf(chair));
}

} // namespace

SetUpScreen::SetUpScreen(const Shell& shell, const ProgressKeeper& progress)
    : CarpetScreen(shell.dialogs.window()),
      m_shell(shell),
      m_progress(progress),
      m_settings(shell.settings),
      m_setUp(m_settings.setUp()) {
    addChoices();
    addTable();
    connect(&shell.phones.holders(), &PhoneHolders::changed, this, &SetUpScreen::showSetUp);
    connect(&m_settings, &Settings::companyChanged, this, &SetUpScreen::seatCompany);
    connect(&m_settings.people(), &People::changed, this, &SetUpScreen::refresh);
    showSetUp();
}

void SetUpScreen::change(const std::function<void(SetUp&)>& edit) {
    edit(m_setUp);
    m_settings.setSetUp(m_setUp);
    showSetUp();
}

void SetUpScreen::chooseGame(const GameKind& game) {
    change([&](SetUp& setUp) { setUp.setGame(game); });
    seatCompany();
}

void SetUpScreen::seatCompany() {
    if (!m_settings.preferences().company.isEmpty()) {
        change([this](SetUp& setUp) { setUp.seatOnly(m_settings.company()); });
    }
}

void SetUpScreen::rememberLevels(const Players& players) {
    change([&](SetUp& setUp) {
        for (const Seat chair : allSeats(players.seatCount())) {
            setUp.setStrength(chair, players[chair].bot.value_or(setUp.strengthOf(chair)));
        }
    });
}

void SetUpScreen::refresh() {
    m_setUp.refresh(m_settings.people());
    showSetUp();
}

Phrase SetUpScreen::title() const {
    return Tr::phrase("Set the table");
}

TextPreferences SetUpScreen::reader() const {
    TextPreferences common = commonTextPreferences(playersAt(m_setUp));
    common.language.reset(); // anybody may be setting the table
    return common;
}

QList<CommandOffer> SetUpScreen::commands() {
    const auto showPlayers = [this] {
        openPlayersDialog(m_shell, playersAt(m_setUp), PlayersDialog::Moment::BeforeAGame,
                          [this](Seat, const Player&) { refresh(); });
    };
    const auto showRules = [this] {
        m_shell.dialogs.open<RulesDialog>(uiOf(m_setUp.game()), m_setUp.options(), playersAt(m_setUp),
                                          m_setUp.weather().isOn());
    };
    return {{Command::Home},
            {Command::OpenGame},
            {Command::Players, showPlayers},
            {Command::Phones, [this] { showPhones(std::nullopt); }},
            {Command::Rules, showRules}};
}

void SetUpScreen::backOut() {
    m_shell.actions[Command::Home]->trigger();
}

void SetUpScreen::arrange() {
    QRectF area = playArea(frame());
    if (isPortrait(frame())) {
        area = middleOf(area, {area.width(), 1300});
        place(m_play, takeBottom(area, 96));
        arrangeChoices(takeTop(area, 410 + m_sides->wantedHeight(), 4));
        arrangeTable(area);
        return;
    }
    area = middleOf(area, {1300, 720});
    const qreal width = std::clamp(area.width() - 688, 360.0, 504.0);
    QRectF column(area.topLeft(), QSizeF(width, area.height()));
    place(m_play, takeBottom(column, 94, 16).adjusted(-3, 0, 3, 3), Side::Mirrored);
    arrangeChoices(column);
    // The table changes sides with the language, but the order of its chairs never does.
    arrangeTable(MatLayout{area, layoutDirection()}(width + 22, 0, area.width() - width - 22, area.height()));
}

void SetUpScreen::arrangeChoices(QRectF column) {
    for (SheetRow* row : {m_terms, m_weather, m_sides}) {
        if (!row->isHidden()) {
            row->putAt(takeBottom(column, row->wantedHeight(), 9));
        }
    }
    column.adjust(-7, -4, 7, 0);
    const qreal width = column.width() / static_cast<qreal>(m_games.size());
    for (qreal start = 0; GameTile * tile : std::as_const(m_games)) {
        place(tile, MatLayout{column}(std::exchange(start, start + width), 0, width, column.height()),
              Side::Mirrored);
    }
}

void SetUpScreen::arrangeTable(const QRectF& room) {
    const QPointF centre = room.center();
    const int count = m_setUp.seatCount();
    const QSizeF reach = ((room.size() - ChairButton::designSize) / 2).boundedTo({270, 250});
    place(m_teaTable, middleOf(room, {std::min(364.0, room.width() - (count == 4 ? 290 : 230)), 268}));
    place(m_fewer, {centre + QPointF(-106, -62), QSizeF(62, 64)});
    place(m_more, {centre + QPointF(44, -62), QSizeF(62, 64)});
    place(m_shuffle, {centre + QPointF(-102, 6), QSizeF(204, 60)});
    for (const Seat chair : allSeats(count)) {
        const QPointF direction = chairDirection(chair, count);
        QRectF rect({}, ChairButton::designSize);
        rect.moveCenter(centre + QPointF(direction.x() * reach.width(), direction.y() * reach.height()));
        place(m_chairs[chair], rect);
        place(m_banners[chair],
              {QPointF(direction.x() > 0.9 ? rect.right() - 34 : rect.left() - 16, rect.top()),
               BannerButton::designSize});
    }
}

void SetUpScreen::keyPressEvent(QKeyEvent* event) {
    if (isEnterKey(*event) && !event->isAutoRepeat()) {
        play();
    } else {
        CarpetScreen::keyPressEvent(event);
    }
}

void SetUpScreen::addChoices() {
    for (const GameUi& game : allGameUis()) {
        connect(m_games.emplaceBack(new GameTile(game, this)), &GameTile::clicked, this,
                [this, &game] { chooseGame(game.kind); });
    }

    m_sides = new SheetRow("sides", this);
    m_sides->addSwitch("sides-switch");
    m_sides->dropSheet();
    connect(m_sides, &SheetRow::switched, this,
            [this](bool isOn) { change([=](SetUp& setUp) { setUp.playInSides(isOn); }); });
    m_weather = new SheetRow("weather", this);
    m_weather->addSwitch("weather-switch");
    connect(m_weather, &SheetRow::opened, this,
            [this] { m_shell.dialogs.openOn<WeatherDialog>(*this, m_setUp, changer()); });
    connect(m_weather, &SheetRow::switched, this,
            [this](bool isOn) { change([=](SetUp& setUp) { setUp.setWeather({.isShuffled = isOn}); }); });
    m_terms = new SheetRow("terms", this);
    connect(m_terms, &SheetRow::opened, this, &SetUpScreen::chooseTerms);

    m_play = new Button(Button::Look::Main, Tr::phrase("Play"), "choice-continue", this);
    m_play->setObjectName("play");
    connect(m_play, &Button::clicked, this, &SetUpScreen::play);
    setFirstFocus(m_play);
}

void SetUpScreen::addTable() {
    m_teaTable = new CachedDrawing(
        [this](QPainter& painter, const QRectF& bounds) {
            drawTeaTable(painter, bounds, m_setUp.seatCount());
        },
        this);
    m_teaTable->setAccessibleText(
        {QAccessible::StaticText, [this] { return Tr::tr("Chairs: %1").arg(digits(m_setUp.seatCount())); }});

    const auto add = [this](const QString& name, const Phrase& label, const QString& art,
                            const std::function<void(SetUp&)>& edit) {
        auto* button = new Button(Button::Look::Second, label, art, this);
        button->setObjectName(name);
        button->countDoubleClicks();
        connect(button, &Button::clicked, this, [this, edit] { change(edit); });
        return button;
    };
    m_fewer = add("minus", Tr::phrase("One chair fewer"), "sign-minus",
                  [](SetUp& setUp) { setUp.setSeatCount(setUp.seatCount() - 1); });
    m_more = add("plus", Tr::phrase("One more chair"), "sign-plus",
                 [](SetUp& setUp) { setUp.setSeatCount(setUp.seatCount() + 1); });
    m_fewer->showArtOnly();
    m_more->showArtOnly();
    m_shuffle = add("shuffle", Tr::phrase("Shuffle seats"), "choice-shuffle", [](SetUp& setUp) {
        Random random{QRandomGenerator::global()->generate64()};
        setUp.shuffleSeats(random);
    });

    for (const Seat chair : allSeats(mostSeats)) {
        m_chairs[chair] = new ChairButton(chair, this);
        m_banners[chair] = new BannerButton(chair, this);
        connect(m_banners[chair], &BannerButton::clicked, this,
                [this, chair] { change([=](SetUp& setUp) { setUp.moveAcross(chair); }); });
        connect(m_chairs[chair], &ChairButton::clicked, this, [this, chair] {
            if (m_setUp.personIn(chair)) {
                choosePerson(chair);
            } else {
                chooseAnimal(chair);
            }
        });
    }
}

SetUpChange SetUpScreen::changer() {
    return std::bind_front(&SetUpScreen::change, this);
}

void SetUpScreen::play() {
    if (m_setUp.canBePlayed()) {
        emit playWanted();
    } else {
        m_shell.dialogs.tell(Tr::phrase("Sides"), sidesRowFor(m_setUp).note);
    }
}

void SetUpScreen::chooseTerms() {
    connect(m_shell.dialogs.openOn<TermsDialog>(*this, m_setUp, changer()), &TermsDialog::houseRulesWanted,
            this, [this] { m_shell.dialogs.openOn<HouseRulesDialog>(*this, m_setUp, changer()); });
}

void SetUpScreen::choosePerson(Seat chair) {
    const auto seat = [this, chair](const Person& person) {
        const QString leaves = m_setUp.personIn(chair).value_or(Person()).id;
        change([&](SetUp& setUp) {
            setUp.refresh(m_settings.people()); // somebody in another chair may just have been changed
            setUp.welcome(chair, person);
        });
        m_settings.changeCompany(leaves, person.id);
    };
    const auto* dialog = m_shell.dialogs.openOn<SitterDialog>(*this, m_shell, m_setUp, chair);
    connect(dialog, &SitterDialog::chosen, this, seat);
    connect(dialog, &SitterDialog::phoneWanted, this, [this, chair] { showPhones(chair); });
    connect(dialog, &SitterDialog::cloversChanged, this, &SetUpScreen::refresh);
    connect(dialog, &SitterDialog::animalWanted, this, [this, chair] { chooseAnimal(chair); });
    connect(dialog, &SitterDialog::newPersonWanted, this,
            [this, seat] { askWhoTheyAre(m_shell, {.table = playersAt(m_setUp), .done = seat}); });
}

void SetUpScreen::chooseAnimal(Seat chair) {
    if (const std::optional<Person> sitter = m_setUp.personIn(chair)) {
        change([&](SetUp& setUp) { setUp.seat(chair, std::nullopt); });
        m_settings.changeCompany(sitter->id, {});
    }
    const auto* dialog =
        m_shell.dialogs.openOn<CharacterDialog>(*this, m_setUp, chair, m_progress, changer());
    connect(dialog, &CharacterDialog::personWanted, this, [this, chair] { choosePerson(chair); });
}

void SetUpScreen::showPhones(std::optional<Seat> chair) {
    if (const Players players = playersAt(m_setUp); players.people().empty()) {
        m_shell.dialogs.ask({Tr::phrase("Phones"), Tr::phrase("Only bots are at this table.")});
    } else {
        if (chair) {
            m_shell.phones.holders().expect(players[*chair].id);
        }
        m_shell.dialogs.open<JoinDialog>(m_shell, m_phoneChairs, chair);
    }
}

void SetUpScreen::showSetUp() {
    for (GameTile* tile : std::as_const(m_games)) {
        tile->setChecked(&tile->kind() == &m_setUp.game());
    }
    const RulesChoice rules = m_setUp.rulesOf(m_setUp.game());
    m_terms->setContents({rulesArt(rules), [rules] { return rulesTitle(rules); },
                          [wins = m_setUp.matchOptions().winsNeeded] { return matchLengthInWords(wins); }});
    const WeatherChoice weather = m_setUp.weather();
    m_weather->setContents(
        {"choice-weather", Tr::phrase("Weather"), [weather] { return weatherInWords(weather); }},
        weather.isOn());
    m_weather->setVisible(m_setUp.game().facts().hasWeather);

    m_sides->setContents(sidesRowFor(m_setUp), !m_setUp.sides().empty());
    m_sides->setVisible(!m_setUp.game().facts().sideTables.sizes.empty());
    m_terms->show();
    m_play->setLook(m_setUp.canBePlayed() ? Button::Look::Main : Button::Look::Unavailable);

    const int count = m_setUp.seatCount();
    m_teaTable->redraw();
    m_fewer->setUsable(m_setUp.allowsSeatCount(count - 1));
    m_more->setUsable(m_setUp.allowsSeatCount(count + 1));
    const Players players = playersAt(m_setUp);
    for (const Seat chair : allSeats(mostSeats)) {
        m_chairs[chair]->setVisible(numberOf(chair) < count);
        m_banners[chair]->setVisible(numberOf(chair) < players.sides().size());
        if (numberOf(chair) < players.sides().size()) {
            m_banners[chair]->setChair(players);
        }
        if (numberOf(chair) < count) {
            m_chairs[chair]->setPlayer(players[chair], m_shell.phones.holders().hasPhone(players[chair].id));
        }
    }
    setReader(reader());
    arrange();
}

} // namespace gavestan
