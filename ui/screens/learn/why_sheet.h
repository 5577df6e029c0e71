#pragma once

#include "ui/kit/sheet.h"
#include "ui/presenter/coaching.h"

#include <QStringListModel>

namespace gavestan {

/// The chance to win after each option, and whether that is exact.
class WhySheet : public Sheet {
    Q_OBJECT

public:
    WhySheet(const Coaching& coaching, const Advice& advice, std::optional<Language> language,
             QWidget* parent);

private:
    QStringListModel m_options;
};

} // namespace gavestan
