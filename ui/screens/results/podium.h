#pragma once

#include "core/records/record.h"
#include "core/session/player.h"
#include "ui/present/banter.h"
#include "ui/present/card_look.h"
#include "ui/words/player_wording.h"

#include <QPainter>

namespace gavestan {

/// A finished game as a picture: everybody on a block as high as their rank, with what they have won.
class Podium {
public:
    Podium(const LoadedGame& game, Players players, std::optional<Remark> remark = {});

    /// Who won the game, or the match.
    Phrase headline() const;
    /// How a tie was broken, and the like. It is often empty.
    Phrase notes() const;
    /// From first to last.
    Seats ranking() const;
    QString placeInWords(Seat seat) const;
    QString scoreInWords(Seat seat) const;
    /// Where a seat's block stands on a stage. Partners share one.
    QRectF blockOf(Seat seat, const QRectF& stage) const;

    QRectF faceOn(const QRectF& block, Seat seat) const;
    void draw(QPainter& painter, const QRectF& stage) const;

private:
    qreal notesHeight() const;
    QRectF blockOfASide(Seat seat, const QRectF& stage) const;

    void drawBlock(QPainter& painter, Seat seat, const QRectF& block) const;
    void drawPlayer(QPainter& painter, Seat seat, const QRectF& block) const;
    void drawRemark(QPainter& painter, const QRectF& stage) const;
    void drawHeadline(QPainter& painter, const QRectF& stage) const;

    const GameKind* m_kind;
    std::shared_ptr<const AnyView> m_view;
    Players m_players;
    std::optional<Match> m_match;
    std::optional<Remark> m_remark;
};

} // namespace gavestan
