#include "ui/setup/players_dialog.h"

#include "ui/shell/message_dialogs.h"

namespace gavestan {
namespace {

constexpr qreal playerRowHeight = 74;
constexpr Level standInLevel = Level::Medium;

// Each column's start and width.
constexpr QRectF languageColumn(304, 0, 420, 62);
constexpr QRectF sizeColumn(740, 0, 270, 62);
constexpr QRectF chairColumn(1026, 0, 160, 62);

QSizeF playersSize(const Players& players, bool isInAGame) {
    return {(isInAGame ? chairColumn : sizeColumn).right() + 26,
            208 + playerRowHeight * players.peoplesChairs().size()};
}

} // namespace

Dialog::RadioRow languageOptions(const QString& name, std::optional<Language> chosen,
                                 const std::function<void(std::optional<Language>)>& choose) {
    Dialog::RadioRow options{.name = name,
                             .labels = {[] { return Tr::tr("As everyone"); }},
                             .chosen = chosen ? static_cast<int>(*chosen) + 1 : 0,
                             .choose = [choose](int option) {
                                 choose(option == 0 ? std::nullopt
                                                    : std::optional(static_cast<Language>(option - 1)));
                             }};
    for (std::size_t language = 0; language < languageCodes.size(); ++language) {
        options.labels.emplace_back([language] { return nativeName(static_cast<Language>(language)); });
    }
    return options;
}

Dialog::RadioRow textSizeOptions(const QString& name, bool isLarge, const std::function<void(bool)>& choose) {
    return {.name = name,
            .labels = {[] { return Tr::tr("Normal"); }, [] { return Tr::tr("Large"); }},
            .chosen = isLarge ? 1 : 0,
            .choose = [choose](int option) { choose(option == 1); }};
}

PlayersDialog::PlayersDialog(const Players& players, Moment moment, QWidget* parent)
    : Dialog([] { return Tr::tr("Players"); }, playersSize(players, moment == Moment::InAGame), parent),
      m_players(players) {
    const bool isInAGame = moment == Moment::InAGame;
    const auto addHeading = [this](const QRectF& column, const Phrase& words) {
        put(makeLabel(words, {21, colour::quiet}, this), {column.left(), 72, column.width(), 36});
    };
    addHeading(languageColumn, [] { return Tr::tr("Language"); });
    addHeading(sizeColumn, [] { return Tr::tr("Text size"); });
    if (isInAGame) {
        addHeading(chairColumn, [] { return Tr::tr("Person or bot?"); });
    }
    qreal top = 112;
    for (const Seat seat : players.peoplesChairs()) {
        addRow(seat, std::exchange(top, top + playerRowHeight), isInAGame);
    }
    addButtonRow({{"done", [] { return Tr::tr("Done"); }, "choice-done"}});
}

void PlayersDialog::addRow(Seat seat, qreal top, bool isInAGame) {
    const Player player = m_players[seat];
    const Phrase name = [this, seat] { return playerName(m_players[seat]); };
    const QString number = QString::number(numberOf(seat));
    put(makePicture(portraitArt(player.portrait), this), {24, top - 3, 68, 68});
    put(makeLabel(name, {26, colour::ivory, Align::Start}, this), {100, top, 196, 62});

    addRadioRow(languageColumn.translated(0, top), name,
                languageOptions("language-" + number, player.textPreferences.language,
                                [this, seat](std::optional<Language> language) {
                                    change(seat, [=](Player& changed) {
                                        changed.textPreferences.language = language;
                                    });
                                }));
    addRadioRow(sizeColumn.translated(0, top), name,
                textSizeOptions("size-" + number, player.textPreferences.isLarge, [this, seat](bool isLarge) {
                    change(seat, [=](Player& changed) { changed.textPreferences.isLarge = isLarge; });
                }));
    if (!isInAGame) {
        return;
    }
    const auto seatBot = [this, seat](int option) {
        change(seat, [=](Player& changed) {
            changed.bot = option == 1 ? std::optional(standInLevel) : std::nullopt;
        });
    };
    addRadioRow(
        chairColumn.translated(0, top), name,
        {.name = "chair-" + number,
         .labels = {[this, seat] { return Tr::tr("%1 plays").arg(playerName(m_players[seat])); },
                    [this, seat] { return Tr::tr("A bot plays for %1").arg(playerName(m_players[seat])); }},
         .pictures = {portraitArt(player.portrait), "choice-bot"},
         .chosen = player.bot ? 1 : 0,
         .choose = seatBot});
}

void PlayersDialog::change(Seat seat, const std::function<void(Player&)>& edit) {
    Player player = m_players[seat];
    edit(player);
    if (player != m_players[seat]) {
        m_players.replace(seat, player);
        emit changed(seat, player);
    }
}

void openPlayersDialog(const Shell& shell, const Players& players, PlayersDialog::Moment moment,
                       const std::function<void(Seat, const Player&)>& changed) {
    if (players.peoplesChairs().empty()) {
        shell.dialogs.open<MessageDialog>([] { return Tr::tr("Players"); },
                                          [] { return Tr::tr("Only bots are at this table."); });
        return;
    }
    QObject::connect(shell.dialogs.open<PlayersDialog>(players, moment), &PlayersDialog::changed,
                     [&people = shell.settings.people(), changed](Seat seat, const Player& player) {
                         people.rememberTextPreferences(player.id, player.textPreferences);
                         changed(seat, player);
                     });
}

} // namespace gavestan
