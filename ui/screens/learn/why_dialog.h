#pragma once

#include "ui/kit/dialog.h"
#include "ui/presenter/coaching.h"

#include <QStringListModel>

namespace gavestan {

/// The chance to win after each candidate, and whether that is exact.
class WhyDialog : public Dialog {
    Q_OBJECT

public:
    WhyDialog(const Coaching& coaching, const Advice& advice, std::optional<Language> language,
              QWidget* parent);

private:
    QStringListModel m_candidates;
};

} // namespace gavestan
