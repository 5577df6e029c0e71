#include "ui/screens/settings/settings_dialog.h"

#include "ui/screens/settings/rewards_dialog.h"

namespace gavestan {
namespace {

Dialog::RadioRow paceOptions(Settings& settings) {
    return {
        .name = "pace",
        .labels = {Tr::phrase("Relaxed"), Tr::phrase("Normal"), Tr::phrase("Fast"), Tr::phrase("Instant")},
        .chosen = static_cast<int>(settings.preferences().pace),
        .choose = [&settings](int pace) { settings.set(&Preferences::pace, static_cast<Pace>(pace)); }};
}

Dialog::RadioRow volumeOptions(const Shell& shell) {
    Settings& settings = shell.settings;
    constexpr int volumeStep = 20;
    Dialog::RadioRow options{
        .name = "volume",
        .chosen = std::max(0, (settings.preferences().volume + volumeStep / 2) / volumeStep - 1),
        .choose = [&settings, &sounds = shell.sounds](int step) {
            settings.set(&Preferences::volume, (step + 1) * volumeStep);
            settings.set(&Preferences::muted, false);
            sounds.play(sound::yourTurn);
        }};
    for (int step = 1; step * volumeStep <= 100; ++step) {
        options.labels.emplace_back([step] { return digits(step); });
    }
    return options;
}

} // namespace

SettingsDialog::SettingsDialog(const Shell& shell, const std::vector<Reward>& won, QWidget* parent)
    : FormDialog(Tr::phrase("Settings"), 1100, parent) {
    Settings& settings = shell.settings;
    const auto add = [&](const Phrase& title, const Phrase& explanation, const RadioRow& options) {
        addRow(title, explanation, {options});
    };
    const auto flag = [&settings](const QString& name, bool Preferences::* preference) {
        return switchOptions(name, settings.preferences().*preference,
                             [&settings, preference](bool isOn) { settings.set(preference, isOn); });
    };

    add(Tr::phrase("Pace"), {}, paceOptions(settings));
    add(Tr::phrase("Volume"), {}, volumeOptions(shell));
    add(Tr::phrase("Bots talk"), {}, flag("bots-talk", &Preferences::botsTalk));
    add(Tr::phrase("Memory aids"), Tr::phrase("Shows what is left, cards seen so far, and your total."),
        flag("aids", &Preferences::memoryAids));
    add(Tr::phrase("Wait at each showdown"), Tr::phrase("The piles stay face up until you tap Continue."),
        flag("wait", &Preferences::waitAtShowdown));
    add(Tr::phrase("Open hands"), Tr::phrase("People see each other's cards. Bots never do."),
        flag("open-hands", &Preferences::openHands));
    add(Tr::phrase("Whole pile at once"),
        Tr::phrase("When people share the screen, “then pass” starts out ticked."),
        flag("whole-pile", &Preferences::wholePile));
    add(Tr::phrase("Reduced motion"), Tr::phrase("Cards fade into place instead of flying."),
        flag("reduced", &Preferences::reducedMotion));
    addButtonRow({done(),
                  {"keepsakes", Tr::phrase("Carpets and card backs"), "choice-journey",
                   [&shell, won] { shell.dialogs.open<RewardsDialog>(shell.settings, won); }}});
}

} // namespace gavestan
