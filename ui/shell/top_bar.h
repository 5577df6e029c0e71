#pragma once

#include "ui/kit/button.h"
#include "ui/kit/cached_drawing.h"
#include "ui/shell/actions.h"

namespace gavestan {

/// The strip above every screen: the way back and a title at one end, and the commands' buttons at the other.
class TopBar : public Canvas {
    Q_OBJECT

public:
    TopBar(const Actions& actions, QWidget* parent);

    void setTitle(const Phrase& title);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    Button* addButton(Action& action);
    void arrange();

    Phrase m_title;
    QList<Button*> m_startButtons;
    CachedDrawing* m_titleLabel;
    /// These buttons line up from the far end of the bar inward.
    QList<Button*> m_endButtons;
};

} // namespace gavestan
