#pragma once

#include "core/session/player.h"
#include "ui/kit/dialog.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// Shows who is playing, over a count of theirs or a caption.
class TravellerButton : public Pressable {
    Q_OBJECT

public:
    /// `countArt` stands beside the count.
    TravellerButton(QString countArt, Canvas* canvas);

    void setPeople(const Players& people) { m_people = people; }
    /// `spoken` is the count for a screen reader.
    void setCount(const Phrase& shown, const Phrase& spoken);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_countArt;
    Players m_people;
    Phrase m_count;
};

class TravellerDialog : public Dialog {
    Q_OBJECT

public:
    TravellerDialog(const Shell& shell, const std::function<void(const Person&)>& choose,
                    const std::vector<ButtonSpec>& buttons, QWidget* parent);
};

/// Lets somebody else take over the first road and the puzzles.
void askWhoTravels(const Shell& shell);

} // namespace gavestan
