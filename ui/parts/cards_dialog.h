#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/presenter.h"

namespace gavestan {

/// Spreads out cards large enough for anybody: a face-up pile, or a tally.
class CardsDialog : public Dialog {
    Q_OBJECT

public:
    CardsDialog(const Presenter& presenter, const std::vector<Face>& pile, QWidget* parent);
    CardsDialog(const Presenter& presenter, const CardTally& tally, QWidget* parent);

private:
    void spreadOut(const QList<QWidget*>& cards, QSizeF cell);
};

} // namespace gavestan
