#pragma once

#include "core/game/view.h"
#include "core/store/table_style.h"
#include "ui/present/card_look.h"
#include "ui/present/readouts.h"
#include "ui/present/step.h"
#include "ui/present/table_layout.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gavestan {

/// What a choice comes to under the weather.
struct Prospect {
    QString art;
    std::optional<int> worth;
    /// How many days from now.
    int daysAway = 0;
    /// For a screen reader.
    Phrase words;
};

/// One answer to a question, and its button.
struct Choice {
    Phrase label;
    QString art;
    bool isMain = false;
    /// The first is made at once, and the others on the seat's next turns.
    std::vector<AnyMove> moves{};
    /// Says why the choice cannot be made. Empty if it can.
    Phrase whyNot{};
    /// Bringing a card to this zone makes the choice too.
    std::optional<Zone> target{};
    std::optional<Prospect> prospect{};
};

struct Question {
    /// The zone whose cards can be chosen and dragged.
    Zone cards;
    /// One for each of the layout's buttons.
    std::vector<Choice> choices;
    /// A box to tick under the first button, which changes what that does. With no label, there is none.
    Phrase tickLabel{};
    QString tickArt{};
    /// The question for somebody who cannot read.
    std::vector<CardLook> pictures{};
};

/// Events `first` to `last` - 1 of a view.
struct EventRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// How a seat looks while it has one of its game's stamps.
struct StampLook {
    QString word;
    /// It lets the stamp be told without reading it.
    QString art{};
    QString artOverPortrait{};
    bool spoilsCards = false;
};

struct FiguresInWords {
    /// A few characters, for the end of a row.
    QString brief;
    QStringList spoken;
};

/// What stands over a list of the seats.
struct Heading {
    QString title;
    QString art{};
    QString number{};
    QString note{};
};

/// How one game looks on the table. It deals in data, and knows no widgets.
class Presenter {
public:
    virtual ~Presenter() = default;

    virtual Carpet carpet() const = 0;
    /// Three cards that stand for the game where it is chosen.
    virtual std::vector<CardLook> cover() const = 0;

    virtual TableLayout layout(const TableShape& shape) const = 0;
    /// `zone` is empty for a card that is shown away from the table.
    virtual CardLook look(FaceCode face, std::optional<Zone> zone) const = 0;
    /// Of a card of the deck, with no weather.
    virtual FaceCode plainFace(AnyCard card) const { return FaceCode::fromIndex(card.index()); }

    /// The table at rest, apart from which seats are lit and crowned.
    virtual TablePicture picture(const AnyView& view) const = 0;
    /// Acts out one event. The steps of all the events lead from an empty table to `picture`.
    virtual Steps steps(const AnyView& view, std::size_t event) const = 0;
    virtual StampLook stamp(StampCode /*code*/) const { return {}; }
    virtual FiguresInWords figures(const SeatStatus& /*status*/) const { return {}; }

    /// A game may have a stage, on which a scene of its own takes the table's place for a while.
    virtual Heading stageHeading(const TablePicture& /*picture*/) const { return {}; }
    /// The events of the latest scene on the stage.
    virtual std::optional<EventRange> lastScene(const AnyView& /*view*/) const { return std::nullopt; }

    virtual Question question(const AnyView& view, const std::vector<FaceCode>& chosen,
                              bool isTicked) const = 0;
    /// Whether the seat will not be asked again before the next scene, given the moves that it has queued.
    virtual bool isDoneChoosing(const AnyView& /*view*/, Seat /*seat*/,
                                const std::vector<AnyMove>& /*queued*/) const {
        return false;
    }
    /// Set while the game has some way to go, though nothing can change who wins it.
    virtual std::optional<Seat> certainWinner(const AnyView& /*view*/) const { return std::nullopt; }
    /// What the seat has won, for its place on the podium.
    virtual std::vector<CardLook> winnings(const AnyView& /*view*/, Seat /*seat*/) const { return {}; }
    /// The card of the seat's that a move plays, if it plays one.
    virtual std::optional<HeldCard> cardOf(Seat /*seat*/, AnyMove /*move*/, Weather /*today*/) const {
        return std::nullopt;
    }
    virtual Readouts readouts(const AnyView& /*view*/, Seat /*viewer*/, const ChosenCards& /*chosen*/) const {
        return {};
    }
};

/// What shows of a card in this zone.
inline CardLook lookOf(Face face, const ZoneLayout& zone, const Presenter& presenter) {
    if (!face || zone.faceDown) {
        return {};
    }
    const LanguageScope holders(zone.language);
    CardLook look = presenter.look(*face, zone.zone);
    look.language = zone.language;
    return look;
}

} // namespace gavestan
