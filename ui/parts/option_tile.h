#pragma once

#include "core/game/level.h"
#include "ui/kit/palette.h"
#include "ui/kit/pressable.h"

namespace gavestan {

/// A pip for each level up to this one, and a ring for each above it, from the side where reading starts.
void drawLevelPips(QPainter& painter, const QRectF& row, Level level,
                   const QColor& outline = colour::saffron);

/// One of several tiles on a dialog, of which the chosen one is lit and ticked.
class OptionTile : public Pressable {
    Q_OBJECT

public:
    /// `words` is the colour that shows on the tile.
    using Contents = std::function<void(QPainter& painter, const MatLayout& at, const QColor& words)>;

    OptionTile(const QString& name, const Phrase& label, Contents contents, Canvas* canvas);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Contents m_contents;
};

} // namespace gavestan
