#include "ui/parts/players_dialog.h"

namespace gavestan {

Dialog::RadioRow languageOptions(const QString& name, std::optional<Language> chosen,
                                 const std::function<void(std::optional<Language>)>& choose) {
    Dialog::RadioRow options{.name = name,
                             .labels = {Tr::phrase("Table's language")},
                             .chosen = chosen ? static_cast<int>(*chosen) + 1 : 0,
                             .choose = [choose](int option) {
                                 choose(option == 0 ? std::nullopt
                                                    : std::optional(static_cast<Language>(option - 1)));
                             }};
    addLanguageLabels(options);
    return options;
}

void setReading(TextPreferences& preferences, Reading reading) {
    preferences.isLarge = reading == Reading::Large;
    preferences.needsPictures = reading == Reading::NotYet;
}

Dialog::RadioRow readingOptions(const QString& name, const TextPreferences& now,
                                const std::function<void(Reading)>& choose) {
    const Reading size = now.isLarge ? Reading::Large : Reading::Normal;
    return {.name = name,
            .labels = {Tr::phrase("Normal text"), Tr::phrase("Large text"), Tr::phrase("Can't read yet")},
            .chosen = static_cast<int>(now.needsPictures ? Reading::NotYet : size),
            .choose = [choose](int option) { choose(static_cast<Reading>(option)); }};
}

Dialog::RadioRow politenessOptions(const QString& name, bool isPolite,
                                   const std::function<void(bool)>& choose) {
    return {.name = name,
            .labels = {Tr::phrase("Familiar"), Tr::phrase("Polite")},
            .chosen = isPolite ? 1 : 0,
            .choose = [choose](int option) { choose(option == 1); }};
}

PlayersDialog::PlayersDialog(const Players& players, Moment moment, QWidget* parent)
    : FormDialog(Tr::phrase("Players"), 1240, parent), m_players(players) {
    for (const Seat seat : players.peoplesChairs()) {
        std::vector<RadioRow> options = optionsOf(seat);
        if (moment == Moment::InAGame) {
            options.push_back(chairOptions(seat));
        }
        addRow([this, seat] { return playerName(m_players[seat]); }, {}, options);
    }
    addButtonRow({done()});
}

std::vector<Dialog::RadioRow> PlayersDialog::optionsOf(Seat seat) {
    const TextPreferences now = m_players[seat].textPreferences;
    const QString number = QString::number(numberOf(seat));
    const auto setter = [this, seat]<class Value>(Value TextPreferences::* preference) {
        return [this, seat, preference](Value value) {
            change(seat, [=](Player& changed) { changed.textPreferences.*preference = value; });
        };
    };
    return {languageOptions("language-" + number, now.language, setter(&TextPreferences::language)),
            readingOptions("size-" + number, now,
                           [this, seat](Reading reading) {
                               change(seat,
                                      [=](Player& changed) { setReading(changed.textPreferences, reading); });
                           }),
            politenessOptions("polite-" + number, now.isPolite, setter(&TextPreferences::isPolite))};
}

Dialog::RadioRow PlayersDialog::chairOptions(Seat seat) {
    const Player& player = m_players[seat];
    const auto seatBot = [this, seat](int option) {
        change(seat, [=](Player& changed) {
            changed.bot = option == 1 ? std::optional(standInLevel) : std::nullopt;
        });
    };
    return {
        .name = "chair-" + QString::number(numberOf(seat)),
        .labels = {[this, seat] { return Tr::tr("%1 plays").arg(playerName(m_players[seat])); },
                   [this, seat] { return Tr::tr("A bot plays for %1").arg(playerName(m_players[seat])); }},
        .arts = {portraitArt(player.portrait), "choice-bot"},
        .chosen = player.bot ? 1 : 0,
        .choose = seatBot};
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
        shell.dialogs.ask({Tr::phrase("Players"), Tr::phrase("Only bots are at this table.")});
        return;
    }
    QObject::connect(
        shell.dialogs.open<PlayersDialog>(players, moment), &PlayersDialog::changed,
        [&people = shell.settings.people(), changed](Seat seat, const Player& player) {
            people.edit(player.id, [&](Person& person) { person.textPreferences = player.textPreferences; });
            changed(seat, player);
        });
}

} // namespace gavestan
