#include "ui/phone/seats_picture.h"

#include "ui/kit/carpet_screen.h"
#include "ui/phone/picture_parts.h"
#include "ui/present/game_wording.h"
#include "ui/table/descriptions.h"

namespace gavestan {
namespace {

SeatScene seatIn(const PhoneScene& scene, Seat seat) {
    const Match match = scene.match.value_or(Match());
    const bool hasCounted = scene.showsResults && scene.match;
    SeatScene shown;
    shown.skin = &skinOf(scene.game.kind);
    shown.player = scene.players[seat];
    shown.matchWins = (hasCounted ? match.after(scene.view.standings) : match).wins[seat];
    shown.phone = scene.marks[seat];
    shown.now = scene.table.picture().seats[seat];
    return shown;
}

QString badgeOf(const SeatScene& seat) {
    if (seat.now.crowned) {
        return "crown";
    }
    if (seat.player.bot) {
        return seat.player.isPerson() ? "choice-bot" : QString();
    }
    return seat.phone.presence == Presence::Away ? "badge-away" : QString();
}

/// What a tile and a row have in common.
QJsonObject sitterJson(const SeatScene& seat) {
    QJsonObject sitter{{"name", playerName(seat.player)},
                       {"portrait", portraitArt(seat.player.portrait)},
                       {"badge", badgeOf(seat)},
                       {"cups", seat.matchWins},
                       {"isLit", seat.now.lit}};
    if (seat.phone.gesture) {
        sitter.insert("gesture", artOf(*seat.phone.gesture));
    }
    return sitter;
}

QString describeZones(const PhoneScene& scene, const PhoneZones& zones) {
    QStringList parts;
    for (const std::optional<Zone>& zone : {std::optional(zones.pile), zones.reserve, zones.tokens}) {
        if (zone) {
            parts.append(Tr::tr("%1: %2").arg(
                scene.game.wording.zoneName(*zone, scene.players),
                describeZone({.zone = *zone, .area = {}, .card = {}, .arrangement = Arrangement::Row},
                             scene.cardsIn(*zone), scene.game.presenter)));
        }
    }
    return parts.join(Tr::tr("; "));
}

/// With none of it, the page draws an empty place.
QJsonObject countJson(const QString& art, std::size_t count) {
    return count == 0 ? QJsonObject()
                      : QJsonObject{{"art", art}, {"count", digits(static_cast<qint64>(count))}};
}

/// An empty place has no art.
QJsonArray tokensJson(const PhoneScene& scene, const PhoneZones& zones) {
    QJsonArray tokens;
    for (const Face face : zones.tokens ? scene.cardsIn(*zones.tokens) : std::vector<Face>()) {
        tokens.append(cardJson(scene, face, *zones.tokens).value("art"));
    }
    while (tokens.size() < zones.tokenPlaces) {
        tokens.append(QString());
    }
    return tokens;
}

QJsonObject tileJson(const PhoneScene& scene, Seat seat) {
    const SeatScene shown = seatIn(scene, seat);
    const PhoneZones zones = scene.zonesOf(seat);
    QJsonObject tile = sitterJson(shown);
    tile.insert("description", describeSeat(shown) + Tr::tr("; ") + describeZones(scene, zones));
    tile.insert("pile", countJson(artOf(scene.preferences.cardBack), scene.cardsIn(zones.pile).size()));
    tile.insert("stamp", stampOf(shown).value_or(StampLook()).art);
    tile.insert("tokens", tokensJson(scene, zones));
    if (const QJsonArray reserve = zones.reserve ? cardsJson(scene, *zones.reserve) : QJsonArray();
        !reserve.isEmpty()) {
        tile.insert("reserve",
                    countJson(reserve.first()["art"].toString(), static_cast<std::size_t>(reserve.size())));
    }
    if (zones.showsScore) {
        tile.insert("score", digits(shown.now.score));
    }
    return tile;
}

QString totalWithBonus(const SeatStatus& status) {
    return digits(*status.total) + (status.bonus > 0 ? u'+' + digits(status.bonus) : QString());
}

} // namespace

QJsonArray seatTilesJson(const PhoneScene& scene) {
    QJsonArray tiles;
    for (const Seat seat : allSeats(scene.players.seatCount(), scene.seat)) {
        tiles.append(tileJson(scene, seat));
    }
    return tiles;
}

QJsonObject showdownJson(const PhoneScene& scene) {
    QJsonArray rows;
    for (const Seat seat : allSeats(scene.players.seatCount(), scene.seat)) {
        const SeatScene shown = seatIn(scene, seat);
        const StampLook stamp = stampOf(shown).value_or(StampLook());
        const PhoneZones zones = scene.zonesOf(seat);
        QJsonObject row = sitterJson(shown);
        row.insert("cards", cardsJson(scene, zones.pile));
        row.insert("tokens", tokensJson(scene, zones));
        row.insert("total", shown.now.total ? totalWithBonus(shown.now) : QString());
        row.insert("word", stamp.word);
        row.insert("isSpoiled", stamp.spoilsCards);
        rows.append(row);
    }
    QJsonObject board{{"heading", Tr::tr("Showdown")}, {"rows", rows}};
    if (const std::optional<int> limit = seatIn(scene, scene.seat).now.limit) {
        board.insert("limit",
                     QJsonObject{{"art", scene.zonesOf(scene.seat).limitArt}, {"count", digits(*limit)}});
    }
    return board;
}

QJsonObject resultsJson(const PhoneScene& scene) {
    QJsonArray rows;
    for (const Seat seat : inRankOrder(scene.view.standings, scene.players.seatCount())) {
        QJsonObject row = sitterJson(seatIn(scene, seat));
        row.insert("rank", digits(scene.view.standings[seat].rank));
        row.insert("score", scene.game.wording.score(scene.view, seat));
        rows.append(row);
    }
    return {{"heading", Tr::tr("Results")},
            {"note", scene.game.wording.resultNotes(scene.view, scene.players).join(u' ')},
            {"rows", rows}};
}

} // namespace gavestan
