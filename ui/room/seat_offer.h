#pragma once

#include "ui/present/descriptions.h"
#include "ui/present/goal_standing.h"
#include "ui/present/rulebook.h"

#include <functional>

namespace gavestan {

/// Names one button of an offer, so that a phone can say which was pressed.
struct Tap {
    enum class Kind : std::uint8_t {
        Choose,
        Continue,
        PlayAgain,
        Hint,
        Undo,
        Agree,
        Refuse,
        React,
        Point,
        Run,
        Language,
        TextSize
    };

    Kind kind{};
    /// When the button was offered. A tap from an earlier moment is refused, so a double tap plays once.
    qint64 moment = 0;
    /// Which of the buttons of its kind.
    int number = 0;
    /// The place in the hand of the card that is chosen.
    std::optional<int> card{};

    bool operator==(const Tap&) const = default;
};

struct OfferedButton {
    enum class Look : std::uint8_t { Main, Second, Gesture };

    Tap tap;
    Phrase label;
    QString art;
    Look look = Look::Main;
    /// Empty while the button only keeps its place.
    std::function<void()> press{};
    /// Set if pressing it would only bring this explanation.
    Phrase whyNot{};
    /// Whether the keyboard may start at it.
    bool takesFocus = true;
    /// Bringing a card to this zone presses it too.
    std::optional<Zone> target{};
    std::optional<Prospect> prospect{};
};

struct OfferedTickBox {
    Phrase label;
    QString art;
    bool isTicked = false;
};

struct ShownCard : CardLook {
    /// What it does where it lies.
    QString meaning{};
};

struct HandCard {
    ShownCard look;
    /// It has been put down, and keeps its place among the others.
    bool isPlayed = false;
    bool isHinted = false;
    bool isPointedAt = false;
    /// What is offered while it is chosen, if it can be. A partner's has the button that points at it.
    std::vector<OfferedButton> buttons{};
    std::optional<Meter> meter{};
    /// What it would do to the side, if that is harm.
    QString warning{};
};

struct ShownSeat : SeatFacts {
    QString description;
    /// Each is empty where the table does not show it.
    QString score;
    QString rank;
    std::vector<ShownCard> pile;
    std::vector<ShownCard> reserve;
    /// An empty place has no art.
    QStringList tokens;
    std::optional<Side> side;
    /// Of a partner.
    std::vector<HandCard> hand;
};

struct ShownSide {
    Side side{};
    QString name;
};

struct ShownDay {
    Weather weather{};
    DayRule rule;
};

/// The table as one seat sees it, for a screen that cannot show all of it.
struct SeatPicture {
    /// Clockwise from the seat's own, or from first to last once the game is over.
    std::vector<ShownSeat> seats;
    /// Set while a scene or the results take the table's place.
    std::optional<Heading> heading;
    /// The art of a card that is face down.
    QString back;
    /// Empty in a game without hands.
    QString handName;
    std::vector<HandCard> hand;
    /// Later zones lie over earlier ones.
    std::vector<std::vector<ShownCard>> middle;
    /// Of these two, it has room for one.
    std::optional<Meter> meter;
    CardTally tally;
    /// From today on. Empty without weather.
    std::vector<ShownDay> days;
    /// The seat's own first. Empty without sides.
    std::vector<ShownSide> sides;
    /// What to do to win, in a line.
    QString goal;
    /// Those in force, and today's first.
    std::vector<IllustratedRule> rules;
    GoalStandings goals;
    /// Once a hint has been given: each thing that could be played, and its chance.
    std::vector<IllustratedRule> chances;
    /// The question, for somebody who cannot read.
    std::vector<CardLook> question;
};

/// All that one seat is told and can do, at one moment. It holds no card that the seat cannot see.
struct SeatOffer {
    qint64 moment = 0;
    /// The game waits for this seat and no other, or for its vote.
    bool isCalled = false;
    bool isVoting = false;
    QString prompt{};
    QString promptArt{};
    /// The latest event, while the prompt says something else.
    QString news{};
    std::vector<OfferedButton> buttons{};
    std::optional<OfferedTickBox> tickBox{};
    std::optional<OfferedButton> hint{};
    std::optional<OfferedButton> undo{};
    /// For a phone: it runs a game whose winner is certain to its end.
    std::optional<OfferedButton> shortcut{};
    /// For a phone: they change its person's language, and the size of its words.
    std::vector<OfferedButton> waysToRead{};
    /// Empty for the shared screen, which has its picture and its prompt in the table's item models.
    SeatPicture picture{};
};

} // namespace gavestan
