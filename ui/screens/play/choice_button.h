#pragma once

#include "ui/kit/button.h"
#include "ui/present/presenter.h"

namespace gavestan {

/// A button of the table's, which can show what its choice comes to under the weather.
class ChoiceButton : public Button {
public:
    explicit ChoiceButton(Canvas* canvas) : Button(Look::Main, {}, {}, canvas) {}

    void setProspect(const std::optional<Prospect>& prospect);

protected:
    QRectF drawEnd(QPainter& painter, const QRectF& face) const override;

private:
    std::optional<Prospect> m_prospect;
};

} // namespace gavestan
