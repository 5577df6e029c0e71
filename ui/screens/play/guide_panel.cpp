#include "ui/screens/play/guide_panel.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/present/table_layout.h"
#include "ui/table/illustrations.h"

namespace gavestan {
namespace {

constexpr qreal whyWidth = 150;

} // namespace

GuidePanel::GuidePanel(Canvas* table)
    : Canvas(table),
      m_face(new CachedDrawing([this](QPainter& painter, const QRectF& bounds) { draw(painter, bounds); },
                               this)),
      m_why(new Button(Button::Look::Second, Tr::phrase("Why?"), "choice-why", this)),
      m_shortcut(new Button(Button::Look::Second, Tr::phrase("Run to the end"), "icon-end", this)) {
    m_face->setObjectName("guidance");
    m_face->setAccessibleText({QAccessible::StaticText, [this] { return textOf(m_content.guidance.words); }});
    m_why->setObjectName("why");
    connect(m_why, &Button::clicked, this, &GuidePanel::whyWanted);
    m_shortcut->setObjectName("run-to-the-end");
    connect(m_shortcut, &Button::clicked, this, &GuidePanel::shortcutWanted);
    hide();
}

void GuidePanel::showGuidance(const Content& content, QRectF prompt) {
    m_content = content;
    prompt.adjust(0, -5, 0, 5);
    Canvas::of(*this).place(this, prompt);
    setFrame({{}, prompt.size()});
    setReader(content.reader);
    place(m_face, frame())->redraw();
    const QPointF why = isUpright() ? QPointF((prompt.width() - whyWidth) / 2, prompt.height() - 64)
                                    : QPointF(prompt.width() - whyWidth - 10, prompt.height() / 2 - 24);
    place(m_why, {why, QSizeF(whyWidth, 52)}, Side::Mirrored)->setVisible(content.offer == Offer::Why);
    place(m_shortcut, {10, prompt.height() - 64, prompt.width() - 20, 52})
        ->setVisible(content.offer == Offer::Shortcut);
    show();
}

bool GuidePanel::isUpright() const {
    return frame().width() < 3 * frame().height();
}

void GuidePanel::draw(QPainter& painter, const QRectF& bounds) const {
    const MatLayout at{grown(bounds, -3), readingDirection()};
    fillRounded(painter, at.mat, 18, colour::ivory, QPen(colour::ink, 6));
    fillRounded(painter, grown(at.mat, -1), 17, Qt::transparent, QPen(colour::turquoise, 4));
    const int size = readerOf(*this).isLarge ? 44 : 24;
    if (isUpright()) {
        const qreal beside = m_content.portrait.isEmpty() ? 0 : 24;
        drawArt(painter, at(at.width() / 2 - 22 + beside, 8, 44, 44), m_content.guidance.art);
        if (beside > 0) {
            drawArt(painter, at(at.width() / 2 - 22 - beside, 8, 44, 44), m_content.portrait);
        }
        drawText(painter,
                 at(14, 52, at.width() - 28, at.height() - (m_content.offer != Offer::Nothing ? 114 : 62)),
                 textOf(m_content.guidance.words), {size, colour::ink});
    } else {
        drawArt(painter, at(14, at.height() / 2 - 23, 46, 46), m_content.guidance.art);
        drawText(
            painter,
            at(72, 5, at.width() - (m_content.offer != Offer::Nothing ? whyWidth : 0) - 88, at.height() - 10),
            textOf(m_content.guidance.words), {size, colour::ink, Align::Start});
    }
}

} // namespace gavestan
