#pragma once

#include "ui/kit/dialog.h"
#include "ui/words/player_wording.h"

namespace gavestan {

/// A button for each of some people, which each can find by their face and read in their own language. The
/// first is called `name`, and the others have a number too. `%1` in the label stands for the person.
inline std::vector<Dialog::ButtonSpec> faceButtons(const QString& name, const QList<Player>& people,
                                                   const Phrase& label,
                                                   const std::function<void(const Player&)>& choose) {
    std::vector<Dialog::ButtonSpec> buttons;
    for (const Player& person : people) {
        const auto words = [=] {
            const LanguageScope theirs(person.textPreferences);
            return label ? isolated(label().arg(playerName(person)))
                         : playerName(person); // it keeps its direction
        };
        buttons.push_back({buttons.empty() ? name : name + u'-' + QString::number(buttons.size()), words,
                           portraitArt(person.portrait), [=] { choose(person); }});
    }
    return buttons;
}

} // namespace gavestan
