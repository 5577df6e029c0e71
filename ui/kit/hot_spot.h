#pragma once

#include "ui/kit/pressable.h"

namespace gavestan {

/// Makes something that is drawn by others a button.
class HotSpot : public Pressable {
    Q_OBJECT

public:
    HotSpot(const QString& name, const Phrase& label, Canvas* canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace gavestan
