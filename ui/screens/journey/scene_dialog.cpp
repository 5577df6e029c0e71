#include "ui/screens/journey/scene_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/parts/host_card.h"
#include "ui/parts/rewards.h"
#include "ui/present/weather_wording.h"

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

void drawVisit(QPainter& painter, const MatLayout& at, const Place& place, Moment moment,
               const QList<Player>& travellers, const QString& line) {
    drawArt(painter, place.weather ? at(at.width() - 128, 14, 118, 118) : at(at.width() - 110, 18, 80, 80),
            place.weather ? artOf(*place.weather) : "journey-sun");
    drawArt(painter, at(236, 142, 400, 293), place.art);
    const Mood welcoming = place.weather ? Mood::Calm : Mood::Dismayed;
    drawArt(painter, at(128, 176, 160, 160),
            portraitArt(portraitOf(place.host), moment == Moment::Parting ? Mood::Glad : welcoming));
    const qreal face = travellers.size() == 1 ? 140 : 96;
    for (qreal x = 20; const Player& traveller : travellers) {
        drawArt(painter, at(std::exchange(x, x + 84), 434 - face, face, face),
                portraitArt(traveller.portrait));
    }
    drawSpeech(painter, at(18, 16, 730, 122), at(206, 176, 0, 0).topLeft(), line);
    if (moment == Moment::Parting) {
        const QRectF gift = at(672, 224, 172, 172);
        drawGlory(painter, gift);
        drawReward(painter, grown(gift, -10), place.reward);
    } else if (place.weather) {
        drawArtWithin(painter, at(660, 196, 200, 232), "figure-golden-cow");
    } else {
        drawFacing(painter, at(648, 174, 218, 259), "fox-with-golden-cow", at.direction);
    }
}

void drawBunting(QPainter& painter, const MatLayout& at) {
    for (int string = 0; string < 4; ++string) {
        drawArt(painter, at(3 + 220 * string, 2, 220, 60), "bunting");
    }
}

void drawTeaWithTheFox(QPainter& painter, const MatLayout& at, Portrait traveller, const QString& line) {
    drawBunting(painter, at);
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

/// In one row, whose names give way when there are very many.
void drawTravellers(QPainter& painter, const MatLayout& at, const QList<Player>& travellers) {
    const auto count = static_cast<qreal>(travellers.size());
    const qreal step = std::min(150.0, (at.width() - 16) / count);
    const qreal side = std::min(96.0, step);
    for (qreal x = (at.width() - step * count) / 2; const Player& traveller : travellers) {
        const QRectF cell = at(std::exchange(x, x + step), 312, step, 100);
        const QRectF face = middleOf(cell, {side, side});
        drawGlory(painter, grown(face, -4));
        drawArt(painter, face, portraitArt(traveller.portrait));
        if (step >= 100) {
            const QRectF plate(cell.left() + 4, cell.bottom() - 4, step - 8, 34);
            fillRounded(painter, plate, 17, colour::ivory, QPen(colour::ink, 2.5));
            drawText(painter, plate.adjusted(8, 1, -8, -1), playerName(traveller), {21, colour::ink});
        }
    }
}

void drawHomecoming(QPainter& painter, const MatLayout& at, const QList<Player>& travellers,
                    const QString& line) {
    drawBunting(painter, at);
    drawArt(painter, at(14, 62, 84, 84), artOf(Weather::Rainbow));
    drawArt(painter, at(424, 152, 160, 142), "barn");
    drawArtWithin(painter, at(330, 150, 140, 160), "figure-golden-cow");
    for (std::size_t place = 0; const Portrait host : botPortraits) {
        constexpr std::array<qreal, botPortraits.size()> across{16, 118, 220, 590, 690, 790};
        drawArt(painter, at(across.at(place++), 208, 86, 86), portraitArt(host, Mood::Glad));
    }
    drawArt(painter, at(786, 74, 92, 92), portraitArt(Portrait::Fox, Mood::Glad));
    drawArt(painter, at(776, 130, 42, 56), "tea");
    drawTravellers(painter, at, travellers);
    drawSpeech(painter, at(106, 52, 664, 92), at(396, 166, 0, 0).topLeft(), line);
}

Phrase titleOfScene(const Place& place, Moment moment) {
    if (moment != Moment::Ending) {
        return place.name;
    }
    return place.weather ? Tr::phrase("Home at last, all together!") : Tr::phrase("The golden cow is home!");
}

Phrase lineOfScene(const Place& place, Moment moment) {
    if (moment != Moment::Ending) {
        return moment == Moment::Arrival ? place.welcome : place.farewell;
    }
    return place.weather
               ? Tr::phrase(
                     "Moo! Through thunder, heat and snow, you never let go of each other. Tea for everybody, even the fox!")
               : Tr::phrase(
                     "Thank you, my dear! The fox only wanted somebody to play cards with. So now it comes to tea on Fridays.");
}

} // namespace

SceneDialog::SceneDialog(const Place& place, Moment moment, const QList<Player>& travellers,
                         const std::vector<ButtonSpec>& buttons, QWidget* parent)
    : Dialog(titleOfScene(place, moment), 936, parent) {
    const Phrase line = lineOfScene(place, moment);
    const auto draw = [&place, moment, travellers, line](QPainter& painter, const QRectF& bounds) {
        painter.translate(bounds.topLeft());
        painter.scale(bounds.width() / sceneSize.width(), bounds.width() / sceneSize.width());
        const MatLayout at{grown({{}, sceneSize}, -3), readingDirection()};
        drawLandscape(painter, at.mat, at.mat.top() + 262);
        if (moment != Moment::Ending) {
            drawVisit(painter, at, place, moment, travellers, line());
        } else if (place.weather) {
            drawHomecoming(painter, at, travellers, line());
        } else {
            drawTeaWithTheFox(painter, at, travellers.first().portrait, line());
        }
    };
    auto* scene = new CachedDrawing(draw, this);
    setBody([scene](qreal /*width*/) { return lay::box(scene, sceneSize); });
    scene->setObjectName("scene");
    scene->setAccessibleText({QAccessible::StaticText, line, [travellers] {
                                  QStringList names;
                                  std::ranges::transform(travellers, std::back_inserter(names), playerName);
                                  return names.join(Tr::tr(", "));
                              }});
    setAccessibleText({QAccessible::Dialog, accessibleText().name, line});
    addButtonRow(buttons);
}

} // namespace gavestan
