#pragma once

#include "ui/kit/button.h"
#include "ui/kit/cached_drawing.h"

#include <QList>

namespace gavestan {

/// The strip above every screen: the way home and a title at one end, buttons at the other.
class TopBar : public Canvas {
    Q_OBJECT

public:
    explicit TopBar(QWidget* parent);

    Button* homeButton() const { return m_home; }
    /// Buttons line up from the far end, in the order that they are added.
    Button* addButton(const QString& name, const Phrase& label, const QString& picture);
    void setTitle(const Phrase& title);

    /// To be called after a button is shown, hidden or relabelled.
    void arrange();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    Phrase m_title;
    Button* m_home;
    CachedDrawing* m_titleLabel;
    QList<Button*> m_buttons;
};

} // namespace gavestan
