#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/card_look.h"
#include "ui/progress/progress_keeper.h"

namespace gavestan {

/// A host with one line to say, and beside them a game, its goals and what to do next. It stands before and
/// after each stop, and after a puzzle.
class HostCard : public Dialog {
    Q_OBJECT

public:
    enum class Star : std::uint8_t { NotOffered, Empty, Earned, New };

    struct Row {
        /// With none, the number stands alone.
        QString art;
        int number = 0;
        Phrase words;
        Star star = Star::NotOffered;
    };

    struct Content {
        Portrait host{};
        Mood mood = Mood::Calm;
        Phrase line;
        /// Cards by their names in the record, or any square art.
        QStringList illustration{};
        QString scenery;
        Phrase whereabouts;
        /// They take the scenery's place.
        QList<BadgeStanding> newBadges{};

        const GameKind* kind = nullptr;
        Phrase title;
        Phrase subtitle;
        /// It takes the subtitle's place.
        Week week{};
        /// The side that faces the rivals, if there is one.
        QList<Player> partners{};
        QList<Player> rivals{};
        QList<Row> rows{};
        /// The first is the main one.
        std::vector<ButtonSpec> buttons{};
        /// A key that was pressed to skip the confetti must then not start anything.
        bool followsAGame = false;
        /// Empty for the screen's own reader.
        std::optional<TextPreferences> addressee{};
    };

    HostCard(Content content, QWidget* parent);

private:
    QWidget* addHost();
    QWidget* addHeading();
    QList<QWidget*> addRows();

    Content m_content;
};

/// For `HostCard::Content::illustration`.
std::vector<CardLook> looksOf(const QStringList& illustration, const GameKind& kind);

/// Sky over grass, with round corners.
void drawLandscape(QPainter& painter, const QRectF& area, qreal horizon);

/// One goal, with its star.
QWidget* makeGoalRow(const HostCard::Row& row, Canvas* canvas);

} // namespace gavestan
