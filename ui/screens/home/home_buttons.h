#pragma once

#include "core/session/player.h"
#include "ui/kit/pressable.h"
#include "ui/progress/progress.h"

namespace gavestan {

/// The way to a new game. The whole door is the button.
class PlayDoor : public Pressable {
    Q_OBJECT

public:
    explicit PlayDoor(Canvas* canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// The way to the Journey or to the puzzles. It shows how far one person, or the family, has come.
class SideDoor : public Pressable {
    Q_OBJECT

public:
    static constexpr QSizeF shape{344, 352};

    enum class To : std::uint8_t { Journey, Puzzles };

    SideDoor(To to, Canvas* canvas);

    /// Until the games have been read there is no progress, and no count shows.
    void setProgress(const Progress* progress, const Person& traveller, Road road);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int count() const;

    To m_to;
    QString m_walkersArt;
    Trail m_trail{Road::AfterTheFox};
    std::optional<PersonProgress> m_personProgress;
};

/// Goes on with the latest game, and shows which game that is and who is in it.
class ContinueButton : public Pressable {
    Q_OBJECT

public:
    explicit ContinueButton(Canvas* canvas);

    void setGame(const GameKind& kind, const Players& players, std::optional<Seat> toMove);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const GameKind* m_kind = nullptr;
    Players m_players;
};

} // namespace gavestan
