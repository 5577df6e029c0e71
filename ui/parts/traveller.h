#pragma once

#include "ui/kit/dialog.h"
#include "ui/progress/progress_keeper.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// Shows whose Journey and puzzles these are, with one count of theirs, and lets somebody else take over.
class TravellerButton : public Pressable {
    Q_OBJECT

public:
    /// `countArt` stands beside the count.
    TravellerButton(const Shell& shell, QString countArt, Canvas* canvas);

    /// `spoken` is the count for a screen reader.
    void setCount(const Phrase& shown, const Phrase& spoken);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void askWhoPlays();

    const Shell& m_shell;
    QString m_countArt;
    Phrase m_count;
};

class TravellerDialog : public Dialog {
    Q_OBJECT

public:
    TravellerDialog(const People& people, const std::function<void(const Person&)>& choose,
                    const std::vector<ButtonSpec>& buttons, QWidget* parent);
};

} // namespace gavestan
