#pragma once

#include "ui/kit/pressable.h"

#include <cstdint>

namespace gavestan {

/// A button with a picture, words, or both.
class Button : public Pressable {
    Q_OBJECT

public:
    enum class Look : std::uint8_t {
        Main,
        Second,
        /// One of several, of which the checked one is chosen.
        Radio,
        Bar,
        /// It cannot be used now. If it is still enabled, pressing it should say why.
        Unavailable,
    };

    Button(Look look, const Phrase& label, QString art, Canvas* canvas);

    void setLook(Look look);
    Look look() const { return isEnabled() ? m_look : Look::Unavailable; }
    void setArt(const QString& art);
    /// The label is then only for screen readers and a tool tip.
    void showArtOnly() { m_isArtOnly = true; }

    /// The width that a button of the bar needs.
    qreal barWidth() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    /// Draws whatever stands at the far end of the face, and gives the room that is left.
    virtual QRectF drawEnd(QPainter& /*painter*/, const QRectF& face) const { return face; }

private:
    struct Body {
        QRectF face;
        QColor words;
    };

    Body drawBody(QPainter& painter, const QRectF& bounds) const;
    void drawContents(QPainter& painter, const Body& body) const;

    Look m_look;
    QString m_art;
    bool m_isArtOnly = false;
};

} // namespace gavestan
