#include "ui/home/home_screen.h"

#include "ui/home/game_tile.h"
#include "ui/home/home_decor.h"
#include "ui/home/start_dialogs.h"
#include "ui/kit/keys.h"
#include "ui/learn/rules_dialog.h"
#include "ui/present/game_wording.h"
#include "ui/setup/house_rules_dialog.h"
#include "ui/setup/match_options_dialog.h"
#include "ui/setup/occupant_dialog.h"
#include "ui/setup/person_dialog.h"
#include "ui/setup/players_dialog.h"

namespace gavestan {
namespace {

// The column of choices, and the middle of the table, as they lie from left to right.
constexpr qreal columnLeft = 52;
constexpr qreal columnWidth = 512;
constexpr QPointF tableCentre(914, 384);

/// From the middle of the table, clockwise from the nearest chair.
QPointF chairOffset(Seat chair, int chairCount) {
    static const QList<QList<QPointF>> offsets{
        {{0, 234}, {0, -222}},
        {{0, 234}, {-240, -160}, {240, -160}},
        {{0, 234}, {-256, 0}, {0, -222}, {256, 0}},
        {{0, 234}, {-256, 70}, {-240, -156}, {240, -156}, {256, 70}},
        {{0, 234}, {-252, 140}, {-252, -130}, {0, -222}, {252, -130}, {252, 140}},
    };
    return offsets.at(chairCount - 2).at(numberOf(chair));
}

} // namespace

HomeScreen::HomeScreen(const Shell& shell)
    : CarpetScreen(shell.dialogs.window()),
      m_shell(shell),
      m_settings(shell.settings),
      m_setUp(m_settings.setUp()) {
    connect(&m_savedGames, &SavedGames::changed, this, &HomeScreen::refresh);
    connect(&shell.files, &GameFiles::unfinishedChanged, this, &HomeScreen::refresh);
    addGames();
    addRules();
    addButtons();
    addTable();
    showSetUp();
}

void HomeScreen::rememberLevels(const Players& players) {
    change([&](SetUp& setUp) {
        for (const Seat chair : allSeats(players.seatCount())) {
            setUp.setLevel(chair, players[chair].bot.value_or(setUp.levelOf(chair)));
        }
    });
}

void HomeScreen::refresh() {
    m_settings.reloadPeople();
    refreshPeople();
    setCanContinue(m_savedGames.canContinue());
}

Phrase HomeScreen::title() const {
    return [] { return Tr::tr("Pick a game, then tap a chair to choose who sits there."); };
}

QList<CommandOffer> HomeScreen::commands() const {
    return {{Command::Players}, {Command::OpenGame}, {Command::Rules}};
}

void HomeScreen::run(Command command) {
    if (command == Command::Players) {
        openPlayersDialog(m_shell, playersAt(m_setUp), PlayersDialog::Moment::BeforeAGame,
                          [this](Seat /*seat*/, const Player& /*player*/) { refreshPeople(); });
    } else if (command == Command::Rules) {
        m_shell.dialogs.open<RulesDialog>(uiOf(m_setUp.game()), m_setUp.options(), m_setUp.seatCount());
    } else if (command == Command::OpenGame) {
        m_savedGames.showList([this] {
            m_shell.dialogs.open<DealDialog>(m_setUp, [this](DealNumber deal) { emit playWanted(deal); });
        });
    }
}

void HomeScreen::refreshPeople() {
    m_setUp.refresh(m_settings.people());
    showSetUp();
}

void HomeScreen::setCanContinue(bool canContinue) {
    constexpr QRectF row(columnLeft - 3, 600, columnWidth + 6, 88);
    const qreal share = canContinue ? row.width() / 2 : 0;
    place(m_continue, {row.topLeft(), QSizeF(share - 2, row.height())}, Side::Mirrored)
        ->setVisible(canContinue);
    place(m_play, row.adjusted(share, 0, 0, 0), Side::Mirrored);
}

void HomeScreen::changeEvent(QEvent* event) {
    CarpetScreen::changeEvent(event);
    if (event->type() == QEvent::LayoutDirectionChange) {
        showSetUp();
    }
}

void HomeScreen::keyPressEvent(QKeyEvent* event) {
    if (isEnterKey(*event) && !event->isAutoRepeat()) {
        emit playWanted(std::nullopt);
    } else {
        CarpetScreen::keyPressEvent(event);
    }
}

void HomeScreen::addGames() {
    place(new CachedDrawing(drawTitle, this), {columnLeft, 76, columnWidth, 98}, Side::Mirrored);
    const qreal height = 276.0 / static_cast<qreal>(allGameUis().size());
    qreal top = 164;
    for (const GameUi& game : allGameUis()) {
        auto* tile =
            place(new GameTile(game, this), {columnLeft - 14, top, columnWidth + 28, height}, Side::Mirrored);
        tile->setChecked(&game.kind == &m_setUp.game());
        connect(tile, &GameTile::clicked, this,
                [this, tile] { change([=](SetUp& setUp) { setUp.setGame(tile->kind()); }); });
        top += height;
    }
}

void HomeScreen::addRules() {
    qreal left = columnLeft - 3;
    const auto addOption = [&](const QString& name, const Phrase& label, qreal width) {
        auto* option = new Button(Button::Look::Radio, label, "rules-" + name, this);
        option->setObjectName(name);
        option->setCheckable(true);
        return place(option, {std::exchange(left, left + width), 448, width, 54}, Side::Mirrored);
    };
    m_family = addOption("family", [] { return Tr::tr("Family"); }, 160);
    m_booklet = addOption("booklet", [] { return Tr::tr("Booklet"); }, 172);
    m_houseRules = addOption("house", [] { return Tr::tr("House rules"); }, 186);
    for (const auto& [button, preset] :
         {std::pair(m_family, Preset::Family), std::pair(m_booklet, Preset::Booklet)}) {
        connect(button, &Button::clicked, this, [this, rules = preset] {
            change([=](SetUp& setUp) { setUp.setRules(setUp.game(), rules); });
        });
    }
    connect(m_houseRules, &Button::clicked, this, &HomeScreen::chooseHouseRules);
    m_rulesNote = new CachedDrawing(
        [this](QPainter& painter, const QRectF& bounds) { drawRulesNote(painter, bounds); }, this);
    m_rulesNote->setAccessibleText(
        {QAccessible::StaticText, [this] { return uiOf(m_setUp.game()).wording.whatFamilyAdds(); },
         [this] { return uiOf(m_setUp.game()).wording.caution(m_setUp.options()); }});
    place(m_rulesNote, {columnLeft + 4, 504, columnWidth - 8, 96}, Side::Mirrored);
}

void HomeScreen::addButtons() {
    const auto add = [this](const QString& name, const Phrase& label, const QString& picture,
                            const std::function<void()>& action) {
        auto* button = new Button(Button::Look::Second, label, picture, this);
        button->setObjectName(name);
        connect(button, &Button::clicked, this, action);
        return button;
    };
    m_continue = add(
        "continue", [] { return Tr::tr("Continue"); }, "choice-resume",
        [this] { m_savedGames.continueLatest(); });
    m_play = add(
        "play", [] { return Tr::tr("Play"); }, "choice-continue", [this] { emit playWanted(std::nullopt); });
    m_play->setLook(Button::Look::Main);
    setFirstFocus(m_play);
    setCanContinue(false);

    const auto chooseMatchOptions = [this] {
        m_shell.dialogs.openOn<MatchOptionsDialog>(
            *this, m_setUp.matchOptions(), [this](MatchOptions matchOptions) {
                change([=](SetUp& setUp) { setUp.setMatchOptions(matchOptions); });
            });
    };
    m_matchOptions = add(
        "terms", [this] { return matchLengthInWords(m_setUp.matchOptions().winsNeeded); }, "cup",
        chooseMatchOptions);
    m_matchOptions->setDescription([] { return Tr::tr("How shall we play?"); });
    place(
        add(
            "learn", [] { return Tr::tr("Learn to play"); }, "choice-learn", [this] { emit lessonWanted(); }),
        {588, 76, 236, 62}, Side::Mirrored);
    place(m_matchOptions, {588, 626, 236, 62}, Side::Mirrored);
    place(add(
              "book", [] { return Tr::tr("Record book"); }, "choice-book", [this] { emit bookWanted(); }),
          {1004, 626, 236, 62}, Side::Mirrored);
}

void HomeScreen::addTable() {
    m_teaTable = new CachedDrawing(
        [this](QPainter& painter, const QRectF& bounds) {
            drawTeaTable(painter, bounds, m_setUp.seatCount());
        },
        this);
    m_teaTable->setAccessibleText(
        {QAccessible::StaticText, [this] { return Tr::tr("Chairs: %1").arg(digits(m_setUp.seatCount())); }});
    place(m_teaTable, {tableCentre - QPointF(182, 142), QSizeF(364, 292)}, Side::Mirrored);

    const auto addStepper = [&](const QString& name, const Phrase& label, int step) {
        auto* button = new Button(Button::Look::Main, label, "sign-" + name, this);
        button->setObjectName(name);
        button->showPictureOnly();
        button->countDoubleClicks();
        connect(button, &Button::clicked, this, [this, step] {
            change([=](SetUp& setUp) { setUp.setSeatCount(setUp.seatCount() + step); });
        });
        return button;
    };
    m_fewer = addStepper("minus", [] { return Tr::tr("One chair fewer"); }, -1);
    m_more = addStepper("plus", [] { return Tr::tr("One more chair"); }, 1);

    for (const Seat chair : allSeats(mostSeats)) {
        m_chairs[chair] = new ChairButton(chair, this);
        connect(m_chairs[chair], &ChairButton::clicked, this, [this, chair] { chooseOccupant(chair); });
    }
}

void HomeScreen::chooseOccupant(Seat chair) {
    const auto seat = [this, chair](const Occupant& newcomer) {
        change([&](SetUp& setUp) {
            setUp.refresh(m_settings.people()); // somebody in another chair may just have been changed
            if (const Level* level = std::get_if<Level>(&newcomer)) {
                setUp.seat(chair, std::nullopt);
                setUp.setLevel(chair, *level);
            } else {
                setUp.seat(chair, std::get<Person>(newcomer));
            }
        });
    };
    const auto* dialog = m_shell.dialogs.openOn<OccupantDialog>(*this, m_settings.people(),
                                                                playersAt(m_setUp)[chair].bot, seat);
    connect(dialog, &OccupantDialog::newPersonWanted, this, [this, seat] {
        m_shell.dialogs.openOn<PersonDialog>(*this, m_settings.people(), std::nullopt, seat);
    });
}

void HomeScreen::chooseHouseRules() {
    showSetUp(); // the click alone does not make them the choice
    const auto choose = [this](const Options& options) {
        change([&](SetUp& setUp) { setUp.setOptions(options); });
    };
    m_shell.dialogs.openOn<HouseRulesDialog>(*this, uiOf(m_setUp.game()), m_setUp.options(), choose);
}

void HomeScreen::change(const std::function<void(SetUp&)>& edit) {
    edit(m_setUp);
    m_settings.setSetUp(m_setUp);
    showSetUp();
}

void HomeScreen::showSetUp() {
    const RulesChoice rules = m_setUp.rulesOf(m_setUp.game());
    m_family->setChecked(rules == RulesChoice(Preset::Family));
    m_booklet->setChecked(rules == RulesChoice(Preset::Booklet));
    m_houseRules->setChecked(std::holds_alternative<Options>(rules));
    m_rulesNote->redraw();
    m_teaTable->redraw();
    m_matchOptions->update();

    // The table changes sides with the language, but what is on and around it is never mirrored.
    const QPointF centre(isRightToLeft() ? designSize.width() - tableCentre.x() : tableCentre.x(),
                         tableCentre.y());
    const int count = m_setUp.seatCount();
    place(m_fewer, {centre + QPointF(-108, -36), QSizeF(64, 66)})
        ->setUsable(m_setUp.game().facts().seats(count - 1));
    place(m_more, {centre + QPointF(44, -36), QSizeF(64, 66)})
        ->setUsable(m_setUp.game().facts().seats(count + 1));

    const Players players = playersAt(m_setUp);
    for (const Seat chair : allSeats(mostSeats)) {
        m_chairs[chair]->setVisible(numberOf(chair) < count);
        if (numberOf(chair) < count) {
            QRectF rect({}, ChairButton::designSize);
            rect.moveCenter(centre + chairOffset(chair, count));
            place(m_chairs[chair], rect)->setPlayers(players);
        }
    }
}

void HomeScreen::drawRulesNote(QPainter& painter, const QRectF& bounds) const {
    const Wording& wording = uiOf(m_setUp.game()).wording;
    const QString caution = wording.caution(m_setUp.options());
    const qreal split = caution.isEmpty() ? bounds.height() - 8 : bounds.height() * 0.62;
    drawText(painter, {bounds.topLeft(), QSizeF(bounds.width(), split)}, wording.whatFamilyAdds(),
             {19, colour::ivory, Align::Start});
    drawText(painter, bounds.adjusted(0, split, 0, 0), caution, {19, colour::saffron, Align::Start});
}

} // namespace gavestan
