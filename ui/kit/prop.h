#pragma once

#include "ui/kit/stage.h"
#include "ui/kit/text.h"
#include "ui/model/language.h"
#include "ui/model/phrase.h"

#include <QPixmap>

#include <functional>

namespace gavestan {

/// Something on a stage that is only looked at. It keeps its picture, so cards fly over it cheaply.
class Prop : public Landmark {
    Q_OBJECT

public:
    /// `bounds` is what the prop covers, in design coordinates.
    using Drawing = std::function<void(QPainter& painter, const QRectF& bounds)>;

    Prop(Drawing drawing, Stage* stage);

    /// To be called when what the drawing shows has changed. A change of size or language is noticed.
    void redraw();
    /// For words that are meant for one person. Empty to follow the table's.
    void setLanguage(std::optional<Language> language);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Drawing m_drawing;
    std::optional<Language> m_language;
    QPixmap m_picture;
};

Prop* makeLabel(const Phrase& text, const TextStyle& style, Stage* stage);
Prop* makePicture(const QString& art, Stage* stage);

} // namespace gavestan
