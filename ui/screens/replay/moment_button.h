#pragma once

#include "ui/kit/pressable.h"
#include "ui/present/coaching.h"

namespace gavestan {

/// One highlight of a game, which leads to it in the replay.
class MomentButton : public Pressable {
    Q_OBJECT

public:
    MomentButton(std::function<MomentWords()> words, Canvas* canvas);

    qreal heightFor(qreal width) const {
        return std::max(98.0, textHeight(m_words().sentence, 18, width - 94) + 50);
    }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<MomentWords()> m_words;
};

} // namespace gavestan
