#include "ui/screens/journey/scene_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/parts/host_card.h"
#include "ui/parts/rewards.h"

namespace gavestan {
namespace {

constexpr QSizeF sceneSize(892, 454);

using Moment = SceneDialog::Moment;

void drawSpeech(QPainter& painter, const QRectF& body, QPointF speaker, const QString& line) {
    drawBubble(painter, body, speaker, {});
    drawText(painter, body.adjusted(18, 6, -18, -6), line, {26, colour::ink});
}

void drawGlory(QPainter& painter, const QRectF& around) {
    fillPolygon(painter, star(around.center(), around.width() * 0.62, 16, 0.8), colour::saffron, 3);
}

void drawVisit(QPainter& painter, const MatLayout& at, const Place& place, Moment moment, Portrait traveller,
               const QString& line) {
    drawArt(painter, at(at.width() - 110, 18, 80, 80), "journey-sun");
    drawArt(painter, at(236, 142, 400, 293), place.art);
    drawArt(painter, at(128, 176, 160, 160),
            portraitArt(portraitOf(place.host), moment == Moment::Parting ? Mood::Glad : Mood::Dismayed));
    drawArt(painter, at(20, 290, 140, 140), portraitArt(traveller));
    drawSpeech(painter, at(18, 16, 730, 122), at(206, 176, 0, 0).topLeft(), line);
    if (moment == Moment::Arrival) {
        drawFacing(painter, at(648, 174, 218, 259), "fox-with-golden-cow", at.direction);
    } else {
        const QRectF gift = at(672, 224, 172, 172);
        drawGlory(painter, gift);
        drawReward(painter, grown(gift, -10), place.reward);
    }
}

void drawHomecoming(QPainter& painter, const MatLayout& at, Portrait traveller, const QString& line) {
    for (int string = 0; string < 4; ++string) {
        drawArt(painter, at(3 + 220 * string, 2, 220, 60), "bunting");
    }
    drawArt(painter, at(690, 168, 170, 151), "barn");
    drawArt(painter, at(52, 176, 130, 130), portraitArt(Portrait::Fox, Mood::Glad));
    drawArt(painter, at(176, 232, 54, 72), "tea");
    drawArt(painter, at(290, 160, 176, 200), "figure-golden-cow");
    const QRectF hero = at(500, 204, 140, 140);
    drawGlory(painter, hero);
    drawArt(painter, hero, portraitArt(traveller));
    drawArt(painter, at(530, 160, 80, 60), "crown");
    for (qreal x = 68; const Portrait friendsFace : botPortraits) {
        drawArt(painter, at(std::exchange(x, x + 132), 352, 90, 90), portraitArt(friendsFace, Mood::Glad));
    }
    drawSpeech(painter, at(80, 54, 726, 92), at(340, 176, 0, 0).topLeft(), line);
}

} // namespace

SceneDialog::SceneDialog(const Place& place, Moment moment, Portrait traveller,
                         const std::vector<ButtonSpec>& buttons, QWidget* parent)
    : Dialog(moment == Moment::Ending ? Phrase(Tr::phrase("The golden cow is home!")) : place.name, 936,
             parent) {
    Phrase line = moment == Moment::Arrival ? place.welcome : place.farewell;
    if (moment == Moment::Ending) {
        line = Tr::phrase(
            "Thank you, my dear! The fox only wanted somebody to play cards with. So now it comes to tea on Fridays.");
    }
    const auto draw = [&place, moment, traveller, line](QPainter& painter, const QRectF& bounds) {
        painter.translate(bounds.topLeft());
        painter.scale(bounds.width() / sceneSize.width(), bounds.width() / sceneSize.width());
        const MatLayout at{grown({{}, sceneSize}, -3), readingDirection()};
        drawLandscape(painter, at.mat, at.mat.top() + 262);
        if (moment == Moment::Ending) {
            drawHomecoming(painter, at, traveller, line());
        } else {
            drawVisit(painter, at, place, moment, traveller, line());
        }
    };
    auto* scene = new CachedDrawing(draw, this);
    setBody([scene](qreal /*width*/) { return lay::box(scene, sceneSize); });
    scene->setObjectName("scene");
    scene->setAccessibleText({QAccessible::StaticText, line});
    setAccessibleText({QAccessible::Dialog, accessibleText().name, line});
    addButtonRow(buttons);
}

} // namespace gavestan
