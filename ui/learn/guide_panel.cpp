#include "ui/learn/guide_panel.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/learn/pictures.h"
#include "ui/present/table_layout.h"

namespace gavestan {
namespace {

constexpr qreal whyWidth = 150;

} // namespace

GuidePanel::GuidePanel(Canvas* table)
    : Canvas(table),
      m_face(new CachedDrawing([this](QPainter& painter, const QRectF& bounds) { draw(painter, bounds); },
                               this)),
      m_why(new Button(Button::Look::Second, [] { return Tr::tr("Why?"); }, "choice-why", this)) {
    m_face->setObjectName("guidance");
    m_face->setAccessibleText({QAccessible::StaticText, [this] { return words(); },
                               [this] {
                                   const LanguageScope readers(m_textPreferences.language);
                                   return m_guidance.sideChances().value_or(SideChancesLook()).sentence;
                               }});
    m_why->setObjectName("why");
    connect(m_why, &Button::clicked, this, &GuidePanel::whyWanted);
    hide();
}

void GuidePanel::showGuidance(const Guidance& guidance, const TextPreferences& textPreferences,
                              QRectF prompt) {
    m_guidance = guidance;
    m_textPreferences = textPreferences;
    prompt.adjust(0, -4, 0, 6);
    Canvas::of(*this).place(this, prompt);
    setFrame({{}, prompt.size()});
    place(m_face, frame())->setLanguage(textPreferences.language);

    const LanguageScope readers(textPreferences.language);
    const MatFrame at{frame(), readingDirection()};
    place(m_why, at(frame().width() - whyWidth - 12, frame().height() / 2 - 26, whyWidth, 54))
        ->setLanguage(textPreferences.language);
    m_why->setVisible(guidance.advice.has_value());
    show();
}

void GuidePanel::draw(QPainter& painter, const QRectF& bounds) const {
    const MatFrame at{grown(bounds, -3), readingDirection()};
    const qreal height = at.mat.height();
    fillRounded(painter, at.mat, 18, colour::ivory, QPen(colour::ink, 6));
    fillRounded(painter, grown(at.mat, -1), 17, Qt::transparent, QPen(colour::turquoise, 4));
    drawArt(painter, at(16, height / 2 - 26, 52, 52), m_guidance.art);

    qreal end = at.mat.width() - (m_guidance.advice ? whyWidth + 16 : 16);
    if (const auto chances = m_guidance.sideChances()) {
        end -= sideChancesWidth;
        drawSideChances(painter, at(end, height / 2 - 30, sideChancesWidth, 60), *chances, colour::ink);
    }
    drawText(painter, at(80, 4, end - 88, height - 8), words(),
             {m_textPreferences.isLarge ? 46 : 24, colour::ink, Align::Start});
}

QString GuidePanel::words() const {
    const LanguageScope readers(m_textPreferences.language);
    return textOf(m_guidance.words);
}

} // namespace gavestan
