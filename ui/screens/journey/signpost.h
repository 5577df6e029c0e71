#pragma once

#include "core/store/preferences.h"
#include "ui/kit/pressable.h"

namespace gavestan {

/// Leads from one road's map to the other's.
class Signpost : public Pressable {
    Q_OBJECT

public:
    Signpost(Road to, Canvas* canvas);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Road m_to;
};

} // namespace gavestan
