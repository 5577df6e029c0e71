#pragma once

#include "ui/kit/button.h"
#include "ui/kit/prop.h"
#include "ui/model/reading.h"
#include "ui/presenter/guidance.h"

namespace gavestan {

/// Takes the prompt's place, to say what a lesson or a hint has to say.
class GuidePanel : public Stage {
    Q_OBJECT

public:
    explicit GuidePanel(Stage* table);

    void showGuidance(const Guidance& guidance, const Reading& reading, QRectF prompt);

signals:
    void whyWanted();

private:
    void draw(QPainter& painter, const QRectF& bounds) const;
    QString words() const;

    Guidance m_guidance;
    Reading m_reading;
    Prop* m_face;
    Button* m_why;
};

} // namespace gavestan
