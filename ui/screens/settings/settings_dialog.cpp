#include "ui/screens/settings/settings_dialog.h"

#include "ui/screens/settings/rewards_dialog.h"

namespace gavestan {
namespace {

Dialog::RadioRow paceOptions(Settings& settings) {
    return {.name = "pace",
            .labels = {[] { return Tr::tr("Relaxed"); }, [] { return Tr::tr("Normal"); },
                       [] { return Tr::tr("Fast"); }, [] { return Tr::tr("Instant"); }},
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
    : FormDialog([] { return Tr::tr("Settings"); }, 1100, parent) {
    Settings& settings = shell.settings;
    const auto add = [&](const Phrase& title, const Phrase& explanation, const RadioRow& options) {
        addRow(title, explanation, {options});
    };
    const auto flag = [&settings](const QString& name, bool Preferences::* preference) {
        return switchOptions(name, settings.preferences().*preference,
                             [&settings, preference](bool isOn) { settings.set(preference, isOn); });
    };

    add([] { return Tr::tr("Pace"); }, {}, paceOptions(settings));
    add([] { return Tr::tr("Volume"); }, {}, volumeOptions(shell));
    add([] { return Tr::tr("Bots talk"); }, {}, flag("bots-talk", &Preferences::botsTalk));
    add([] { return Tr::tr("Memory aids"); },
        [] { return Tr::tr("Shows what is left, cards seen so far, and your total."); },
        flag("aids", &Preferences::memoryAids));
    add([] { return Tr::tr("Wait at each showdown"); },
        [] { return Tr::tr("The piles stay face up until you tap Continue."); },
        flag("wait", &Preferences::waitAtShowdown));
    add([] { return Tr::tr("Open hands"); },
        [] { return Tr::tr("People see each other's cards. Bots never do."); },
        flag("open-hands", &Preferences::openHands));
    add([] { return Tr::tr("Whole pile at once"); },
        [] { return Tr::tr("When people share the screen, “then pass” starts out ticked."); },
        flag("whole-pile", &Preferences::wholePile));
    add([] { return Tr::tr("Reduced motion"); },
        [] { return Tr::tr("Cards fade into place instead of flying."); },
        flag("reduced", &Preferences::reducedMotion));
    addButtonRow({done(),
                  {"keepsakes", [] { return Tr::tr("Carpets and card backs"); }, "choice-journey",
                   [&shell, won] { shell.dialogs.open<RewardsDialog>(shell.settings, won); }}});
}

} // namespace gavestan
