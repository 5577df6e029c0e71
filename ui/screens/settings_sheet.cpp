#include "ui/screens/settings_sheet.h"

#include "ui/kit/window_place.h"

namespace gavestan {

SettingsSheet::SettingsSheet(Settings& settings, QWidget* parent)
    : Sheet([] { return Tr::tr("Settings"); }, {1040, 616}, parent) {
    const Preferences& now = settings.preferences();
    const auto setter = [&settings](bool Preferences::* preference) {
        return [&settings, preference](bool isOn) { settings.set(preference, isOn); };
    };

    addOptions(
        76, {.name = "pace",
             .title = [] { return Tr::tr("Pace"); },
             .labels = {[] { return Tr::tr("Relaxed"); }, [] { return Tr::tr("Normal"); },
                        [] { return Tr::tr("Fast"); }, [] { return Tr::tr("Instant"); }},
             .chosen = static_cast<int>(now.pace),
             .choose = [&settings](int pace) { settings.set(&Preferences::pace, static_cast<Pace>(pace)); }});

    constexpr int volumeStep = 20;
    std::vector<Phrase> volumes;
    for (int level = 1; level * volumeStep <= 100; ++level) {
        volumes.emplace_back([level] { return digits(level); });
    }
    addOptions(146, {.name = "volume",
                     .title = [] { return Tr::tr("Volume"); },
                     .labels = volumes,
                     .chosen = now.volume / volumeStep - 1,
                     .choose =
                         [this, &settings](int level) {
                             settings.set(&Preferences::volume, (level + 1) * volumeStep);
                             settings.set(&Preferences::muted, false);
                             emit volumeChosen();
                         }});

    addSwitch(218,
              {.name = "aids",
               .title = [] { return Tr::tr("Memory aids"); },
               .explanation = [] { return Tr::tr("Shows lassos, cards seen so far, and your total."); }},
              now.memoryAids, setter(&Preferences::memoryAids));
    addSwitch(296,
              {.name = "wait",
               .title = [] { return Tr::tr("Wait at each showdown"); },
               .explanation = [] { return Tr::tr("The piles stay face up until you tap Continue."); }},
              now.waitAtShowdown, setter(&Preferences::waitAtShowdown));
    addSwitch(374,
              {.name = "reduced",
               .title = [] { return Tr::tr("Reduced motion"); },
               .explanation = [] { return Tr::tr("Cards fade into place instead of flying."); }},
              now.reducedMotion, setter(&Preferences::reducedMotion));
    addSwitch(452, {.name = "full-screen", .title = [] { return Tr::tr("Full screen"); }},
              window()->isFullScreen(), [this](bool isOn) { setFullScreen(*window(), isOn); });
    addActions({{"done", [] { return Tr::tr("Done"); }, "choice-done"}});
}

void SettingsSheet::addSwitch(qreal top, OptionRow row, bool isOn, const std::function<void(bool)>& turn) {
    row.labels = {[] { return Tr::tr("On"); }, [] { return Tr::tr("Off"); }};
    row.chosen = isOn ? 0 : 1;
    row.choose = [turn](int option) { turn(option == 0); };
    addOptions(top, row);
}

} // namespace gavestan
