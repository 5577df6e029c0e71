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

    /// What its one button does.
    enum class Offer : std::uint8_t { Nothing, Why, Shortcut };

    struct Content {
        Guidance guidance;
        TextPreferences reader;
        Offer offer = Offer::Nothing;
        /// Of the one person among several whom it speaks to.
        QString portrait{};
    };

    void showGuidance(const Content& content, QRectF prompt);

signals:
    void whyWanted();
    void shortcutWanted();

private:
    void draw(QPainter& painter, const QRectF& bounds) const;
    bool isUpright() const;

    Content m_content;
    CachedDrawing* m_face;
    Button* m_why;
    Button* m_shortcut;
};

} // namespace gavestan
