#pragma once

#include "core/session/player.h"
#include "core/store/set_up.h"
#include "ui/kit/pressable.h"
#include "ui/screens/setup/sheet_row.h"

namespace gavestan {

/// What the row for sides says: who plays whom, and what to change if that cannot be played.
SheetRow::Contents sidesRowFor(const SetUp& setUp);

/// A chair's banner. A tap moves the chair across to the other side.
class BannerButton : public Pressable {
    Q_OBJECT

public:
    static constexpr QSizeF designSize{50, 66};

    BannerButton(Seat chair, Canvas* canvas);

    void setChair(const Players& players);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Seat m_chair;
    Side m_side{};
};

} // namespace gavestan
