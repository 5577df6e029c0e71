#include "ui/kit/prop.h"

#include "ui/kit/art.h"

#include <QEvent>

namespace gavestan {

Prop::Prop(Drawing drawing, Stage* stage) : Landmark(stage), m_drawing(std::move(drawing)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Prop::redraw() {
    m_picture = {};
    update();
}

void Prop::setLanguage(std::optional<Language> language) {
    m_language = language;
    redraw();
}

void Prop::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (const QSize pixels = pixelSize(painter, size()); m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(devicePixelRatio());
        m_picture.fill(Qt::transparent);
        const InLanguage readers(m_language);
        DesignPainter designPainter(&m_picture, *this);
        m_drawing(designPainter, designPainter.bounds());
    }
    drawSharp(painter, rect(), m_picture);
}

void Prop::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        redraw();
    }
    Landmark::changeEvent(event);
}

void Prop::moveEvent(QMoveEvent* /*event*/) {
    redraw();
}

void Prop::hideEvent(QHideEvent* /*event*/) {
    m_picture = {};
}

Prop* makeLabel(const Phrase& text, const TextStyle& style, Stage* stage) {
    auto* label = new Prop(
        [=](QPainter& painter, const QRectF& bounds) { drawText(painter, bounds, text(), style); }, stage);
    label->setMeaning({QAccessible::StaticText, text});
    return label;
}

Prop* makePicture(const QString& art, Stage* stage) {
    return new Prop([=](QPainter& painter, const QRectF& bounds) { drawArt(painter, bounds, art); }, stage);
}

} // namespace gavestan
