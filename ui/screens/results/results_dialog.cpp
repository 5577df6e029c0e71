#include "ui/screens/results/results_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/hot_spot.h"
#include "ui/kit/shapes.h"
#include "ui/parts/badge_painter.h"
#include "ui/present/game_ui.h"
#include "ui/present/game_wording.h"
#include "ui/screens/results/tonights_tally.h"
#include "ui/table/illustrations.h"

namespace gavestan {
namespace {

/// The card beside the podium. It has one thing: an offer, or else badges, or else the game's picture.
struct SideCard {
    Phrase offer{};
    QString portrait{};
    const GameKind* kind = nullptr;
    Languages languages;
    QList<BadgeStanding> badges;
    QColor mat;
};

constexpr qreal offerButtonHeight = 62;

void drawSideCard(QPainter& painter, const QRectF& bounds, const SideCard& card) {
    QRectF room = grown(bounds, -3);
    drawMat(painter, room, card.mat, 0);
    room.adjust(10, 8, -10, -6);
    if (card.offer) {
        takeBottom(room, offerButtonHeight, 6);
        if (room.height() > 220) {
            drawArtWithin(painter, middleOf(takeTop(room, 100, 2), {92, 92}), card.portrait);
        }
        drawInEach(painter, room, card.languages, card.offer, {22, colour::saffron}, colour::ivory);
    } else if (!card.badges.isEmpty()) {
        drawBadgeNews(painter, room, card.badges);
    } else {
        drawFan(painter, grown(room, -10), uiOf(*card.kind).presenter.cover());
    }
}

/// How a frame is shared out. Each is given for left to right.
struct Places {
    QRectF stage;
    QRectF tally;
    QRectF card;
    QRectF buttons;
};

Places placesIn(const QRectF& frame, bool hasTally) {
    Places places;
    QRectF area = grown(playArea(frame), 3);
    if (isPortrait(frame) || (area.width() < 1100 && area.height() > 640)) {
        const MatLayout row{takeBottom(area, isPortrait(frame) ? 260 : 158, 8)};
        const qreal card = row.width() * (isPortrait(frame) ? 0.5 : 0.46);
        places.card = row(0, 0, card, row.height());
        places.buttons = row(card + 10, 0, row.width() - card - 10, row.height());
    } else {
        places.card = middleOf({area.right() - 286, area.top(), 286, area.height()}, {286, 720});
        area.setRight(places.card.left() - 14);
        places.buttons = takeBottom(places.card, 236, 16);
    }
    places.tally = hasTally ? takeBottom(area, 70, 4) : QRectF();
    places.stage = area;
    return places;
}

QString reasonFor(Rebalancing::Kind kind) {
    switch (kind) {
    case Rebalancing::Kind::OneCloverFewer: return Tr::tr("%1 keeps winning! Ready to give a clover back?");
    case Rebalancing::Kind::OneCloverMore: return Tr::tr("A lucky clover for %1? It gives a head start.");
    case Rebalancing::Kind::StrongerBots: break;
    }
    return Tr::tr("%1 keeps winning! Time for stronger bots?");
}

Dialog::ButtonSpec buttonFor(Rebalancing::Kind kind) {
    switch (kind) {
    case Rebalancing::Kind::OneCloverFewer:
        return {"fewer-clovers", Tr::phrase("Give one back"), "badge-clover"};
    case Rebalancing::Kind::OneCloverMore:
        return {"more-clovers", Tr::phrase("Take a clover"), "badge-clover"};
    case Rebalancing::Kind::StrongerBots: break;
    }
    return {"stronger", Tr::phrase("Stronger bots"), "choice-stronger"};
}

} // namespace

ResultsDialog::ResultsDialog(const LoadedGame& game, const Players& players, const Extras& extras,
                             QWidget* parent)
    : Dialog(Podium(game, players).headline(), parent), m_podium(game, players, extras.remark) {
    const bool goesOn = matchGoesOn(game.record.match, game.played.standings());
    setAttribute(Qt::WA_OpaquePaintEvent); // so that the table is not painted under it
    m_carpet->setCarpet(extras.carpet);
    m_carpet->setFocusProxy(this);
    m_carpet->coverParent();
    addPodium(players);
    const bool areBadgesNew = !extras.badges.isEmpty() && extras.badges.first().isWon();
    m_tally = new TonightsTally({players, extras.tonight,
                                 areBadgesNew ? extras.badges : QList<BadgeStanding>(), matOn(extras.carpet)},
                                this);
    addCard(game.record, players, goesOn ? std::nullopt : extras.suggestion, extras);

    const auto forAll = [languages = languagesAt(players)](const Phrase& words) {
        return [=] { return inEach(languages, words).join(u'\n'); };
    };
    m_again = addButton({"again", forAll([goesOn] { return playAgainInWords(goesOn); }),
                         goesOn ? "choice-continue" : "choice-again", [this] { emit playAgainWanted(); }},
                        Button::Look::Main);
    m_home = addButton({"go-home", forAll(Tr::phrase("Home")), "choice-home", [this] { emit homeWanted(); }},
                       Button::Look::Second);
    m_more =
        addButton({"more", Tr::phrase("More"), "icon-more", [this] { emit moreWanted(); }, Then::StayOpen},
                  Button::Look::Bar);
    setFirstFocus(m_more); // a key that was pressed to skip the confetti must not deal again
}

void ResultsDialog::addPodium(const Players& players) {
    m_stage = new PlainDrawing(
        [this](QPainter& painter, const QRectF& bounds) { m_podium.draw(painter, grown(bounds, -3)); }, this);
    m_stage->setAccessibleText({QAccessible::StaticText, m_podium.notes()});
    for (const Seat seat : m_podium.ranking()) {
        m_places[seat] = new AccessibleWidget(this);
        m_places[seat]->setAccessibleText({QAccessible::StaticText,
                                           [this, seat] { return m_podium.placeInWords(seat); },
                                           [this, seat] { return m_podium.scoreInWords(seat); }});
        if (players[seat].isPerson() && (!players[seat].isVisitor || players[seat].guestNumber > 0)) {
            auto* face = new HotSpot(
                "face-" + QString::number(numberOf(seat)),
                [player = players[seat]] { return Tr::tr("Change %1").arg(playerName(player)); }, this);
            connect(face, &HotSpot::clicked, this, [this, seat] { emit personChosen(seat); });
            m_faces[seat] = face;
        }
    }
}

void ResultsDialog::addCard(const Record& record, const Players& players,
                            std::optional<Rebalancing> suggestion, const Extras& extras) {
    const QList<BadgeStanding>& badges = extras.badges;
    SideCard card{.kind = record.transcript.kind,

                  .languages = languagesAt(players),
                  .badges = badges,
                  .mat = matOn(m_carpet->carpet())};
    const Seats chairs = players.peoplesChairs();
    const auto* guest =
        std::ranges::find_if(chairs, [&](Seat seat) { return players[seat].guestNumber > 0; });
    std::optional<ButtonSpec> offer;
    if (extras.novelty == Novelty::FewerHandovers) {
        card.offer = Tr::phrase("Tired of looking away?");
        card.portrait = "look-away";
        offer = {"fewer-handovers", Tr::phrase("Other ways"), "choice-phone",
                 [this] { emit fewerHandoversWanted(); }, Then::StayOpen};
    } else if (suggestion) {
        card.offer = [kind = suggestion->kind, player = players[suggestion->seat]] {
            return reasonFor(kind).arg(playerName(player));
        };
        card.portrait = portraitArt(players[suggestion->seat].portrait);
        offer = buttonFor(suggestion->kind);
        offer->run = [this, change = *suggestion] { emit rebalancingWanted(change); };
    } else if (extras.novelty == Novelty::Weather) {
        card.offer = Tr::phrase("Something new? Each day of the week changes one rule.");
        card.portrait = "choice-weather";
        offer = {"try-weather", Tr::phrase("Try the weather"), "choice-weather",
                 [this] { emit weatherWanted(); }};
    } else if (guest != chairs.end()) {
        card.offer = Tr::phrase("Take a name and a picture, and keep your games.");
        card.portrait = portraitArt(players[*guest].portrait);
        offer = {"take-name", Tr::phrase("Take a name"), "choice-add",
                 [this, seat = *guest] { emit personChosen(seat); }, Then::StayOpen};
    }
    m_card = new CachedDrawing(
        [card](QPainter& painter, const QRectF& bounds) { drawSideCard(painter, bounds, card); }, this);
    m_card->setObjectName("badges");
    if (!badges.isEmpty() && (!offer || badges.first().isWon())) {
        m_card->setAccessibleText({QAccessible::StaticText, [badges] { return badgeNewsInWords(badges); }});
    }
    if (offer) {
        m_offer = addButton(*offer, Button::Look::Second);
        m_offer->setDescription(card.offer);
    }
}

void ResultsDialog::prepare(const LoadedGame& game, const Players& players, const Canvas& table) {
    const qreal scale = table.scale() * table.devicePixelRatio();
    Sprites::instance().rehearse(QTransform::fromScale(scale, scale), [&](QPainter& painter) {
        const Podium podium(game, players);
        for (const bool hasTally : {false, true}) {
            podium.draw(painter, grown(placesIn(table.frame(), hasTally).stage, -3));
        }
    });
}

void ResultsDialog::arrange() {
    const auto [area, tally, card, buttons] = placesIn(frame(), !m_tally->isHidden());
    arrangeCard(card);
    arrangeButtons(buttons);
    place(m_tally, tally, Side::Mirrored);
    place(m_stage, area, Side::Mirrored);
    const LanguageScope readers(readerOf(*this));
    const QRectF stage = grown(MatLayout{frame(), layoutDirection()}(area.left(), area.top() - frame().top(),
                                                                     area.width(), area.height()),
                               -3);
    m_carpet->setMats({stage});
    for (const Seat seat : m_podium.ranking()) {
        const QRectF block = m_podium.blockOf(seat, stage);
        place(m_places[seat], block);
        if (m_faces[seat] != nullptr) {
            place(m_faces[seat], m_podium.faceOn(block, seat));
        }
    }
}

void ResultsDialog::arrangeCard(QRectF card) {
    place(m_card, card, Side::Mirrored);

    if (m_offer != nullptr) {
        card.adjust(12, 0, -12, -9);
        place(m_offer, middleOf(takeBottom(card, offerButtonHeight), {320, offerButtonHeight}),
              Side::Mirrored);
    }
}

void ResultsDialog::arrangeButtons(QRectF room) {
    place(m_again, takeTop(room, std::min(102.0, room.height() * 0.54), 4), Side::Mirrored);
    if (room.height() > 110) {
        place(m_home, takeTop(room, 74, 6), Side::Mirrored);
        place(m_more, middleOf(room, {150, 50}), Side::Mirrored);
    } else {
        place(m_home, room.adjusted(0, 0, -160, 0), Side::Mirrored);
        place(m_more, middleOf(room.adjusted(room.width() - 150, 0, 0, 0), {150, 52}), Side::Mirrored);
    }
}

} // namespace gavestan
