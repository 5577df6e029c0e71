#pragma once

#include "core/store/text_preferences.h"
#include "ui/kit/button.h"
#include "ui/kit/cached_drawing.h"
#include "ui/present/guidance.h"

namespace gavestan {

/// Takes the prompt's place, to say what a lesson or a hint has to say.
class GuidePanel : public Canvas {
    Q_OBJECT

public:
    explicit GuidePanel(Canvas* table);

    void showGuidance(const Guidance& guidance, const TextPreferences& textPreferences, QRectF prompt);

signals:
    void whyWanted();

private:
    void draw(QPainter& painter, const QRectF& bounds) const;
    bool isUpright() const;

    Guidance m_guidance;
    CachedDrawing* m_face;
    Button* m_why;
};

} // namespace gavestan
