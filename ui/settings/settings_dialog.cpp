#include "ui/settings/settings_dialog.h"

#include "ui/kit/window_place.h"

namespace gavestan {
namespace {

constexpr qreal settingHeight = 62;

Dialog::RadioRow paceOptions(Settings& settings) {
    return {.name = "pace",
            .labels = {[] { return Tr::tr("Relaxed"); }, [] { return Tr::tr("Normal"); },
                       [] { return Tr::tr("Fast"); }, [] { return Tr::tr("Instant"); }},
            .chosen = static_cast<int>(settings.preferences().pace),
            .choose = [&settings](int pace) { settings.set(&Preferences::pace, static_cast<Pace>(pace)); }};
}

} // namespace

Dialog::RadioRow switchOptions(const QString& name, bool isOn, const std::function<void(bool)>& turn) {
    return {.name = name,
            .labels = {[] { return Tr::tr("On"); }, [] { return Tr::tr("Off"); }},
            .chosen = isOn ? 0 : 1,
            .choose = [turn](int option) { turn(option == 0); }};
}

SettingsDialog::SettingsDialog(Settings& settings, QWidget* parent)
    : Dialog([] { return Tr::tr("Settings"); }, {1160, 660}, parent) {
    qreal top = 70;
    const auto add = [&](const Phrase& title, const Phrase& explanation, const RadioRow& options) {
        addSetting({0, std::exchange(top, top + settingHeight), panelSize().width(), settingHeight}, title,
                   explanation, options);
    };
    const auto flag = [&settings](const QString& name, bool Preferences::* preference) {
        return switchOptions(name, settings.preferences().*preference,
                             [&settings, preference](bool isOn) { settings.set(preference, isOn); });
    };

    add([] { return Tr::tr("Pace"); }, {}, paceOptions(settings));
    add([] { return Tr::tr("Volume"); }, {}, volumeOptions(settings));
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
        [] { return Tr::tr("Each person chooses once; the cards then go down one a turn."); },
        flag("whole-pile", &Preferences::wholePile));
    add([] { return Tr::tr("Reduced motion"); },
        [] { return Tr::tr("Cards fade into place instead of flying."); },
        flag("reduced", &Preferences::reducedMotion));
    add([] { return Tr::tr("Full screen"); }, {},
        switchOptions("full-screen", window()->isFullScreen(),
                      [this](bool isOn) { setFullScreen(*window(), isOn); }));
    addActions({{"done", [] { return Tr::tr("Done"); }, "choice-done"},
                {"keys", [] { return Tr::tr("Keys"); }, "choice-keys", [this] { emit keysWanted(); }},
                {"about", [] { return Tr::tr("About"); }, "choice-why", [this] { emit aboutWanted(); }}});
}

Dialog::RadioRow SettingsDialog::volumeOptions(Settings& settings) {
    constexpr int volumeStep = 20;
    RadioRow options{.name = "volume",
                     .chosen = std::max(0, (settings.preferences().volume + volumeStep / 2) / volumeStep - 1),
                     .choose = [this, &settings](int level) {
                         settings.set(&Preferences::volume, (level + 1) * volumeStep);
                         settings.set(&Preferences::muted, false);
                         emit volumeChosen();
                     }};
    for (int level = 1; level * volumeStep <= 100; ++level) {
        options.labels.emplace_back([level] { return digits(level); });
    }
    return options;
}

} // namespace gavestan
