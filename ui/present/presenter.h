#pragma once

#include "core/game/view.h"
#include "core/store/table_style.h"
#include "ui/present/card_look.h"
#include "ui/present/step.h"
#include "ui/present/table_layout.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gavestan {

/// One answer to a question, and its button.
struct Choice {
    Phrase label;
    QString picture;
    bool isMain = false;
    /// The first is made at once, and the others on the seat's next turns.
    std::vector<AnyMove> moves{};
    /// Says why the choice cannot be made. Empty if it can.
    Phrase whyNot{};
    /// Bringing a card to this zone makes the choice too.
    std::optional<Zone> target{};
};

struct Question {
    /// The zone whose cards can be chosen and dragged.
    Zone cards;
    /// One for each of the layout's buttons.
    std::vector<Choice> choices;
    /// A box to tick under the first button, which changes what that does. With no label, there is none.
    Phrase tickLabel{};
    QString tickPicture{};
};

/// Events `first` to `last` - 1 of a view.
struct EventRange {
    std::size_t first = 0;
    std::size_t last = 0;
};

/// The few zones that a phone has room for, of one seat.
struct PhoneZones {
    /// The cards that its person chooses from, one at a time.
    std::optional<Zone> hand{};
    /// Counted on the seat's tile. The cards that go there from the hand keep their places on the phone.
    Zone pile;
    /// Counted too, where the tiles are wide enough.
    std::optional<Zone> reserve{};
    /// Shown one by one on the tile, in at least this many places.
    std::optional<Zone> tokens{};
    int tokenPlaces = 0;
    bool showsScore = false;
    /// Shown large where there is no hand, later ones over earlier ones.
    std::vector<Zone> middle{};
    /// On the gauge of the own total: over each limit, and beyond the last.
    QString limitArt{};
    QString overLimitArt{};
};

/// How one game looks on the table. It deals in data, and knows no widgets.
class Presenter {
public:
    virtual ~Presenter() = default;

    virtual Carpet carpet() const = 0;
    /// Three cards that stand for the game where it is chosen.
    virtual std::vector<CardLook> cover() const = 0;

    virtual TableLayout layout(const TableShape& shape) const = 0;
    virtual PhoneZones phoneZones(const Options& options, Seat seat) const = 0;
    /// `zone` is empty for a card that is shown away from the table.
    virtual CardLook look(FaceCode face, std::optional<Zone> zone) const = 0;

    /// The table at rest, apart from which seats are lit and crowned.
    virtual TablePicture picture(const AnyView& view) const = 0;
    /// Acts out one event. The steps of all the events lead from an empty table to `picture`.
    virtual Steps steps(const AnyView& view, std::size_t event) const = 0;
    /// The events of the latest showdown, if the game has such things.
    virtual std::optional<EventRange> lastShowdown(const AnyView& /*view*/) const { return std::nullopt; }

    virtual Question question(const AnyView& view, const std::vector<FaceCode>& chosen,
                              bool isTicked) const = 0;
    /// Whether the seat will not be asked again before the next showdown, given the moves that it has queued.
    virtual bool isDoneChoosing(const AnyView& /*view*/, Seat /*seat*/,
                                const std::vector<AnyMove>& /*queued*/) const {
        return false;
    }
    /// What the seat has won, for its place on the podium.
    virtual std::vector<CardLook> winnings(const AnyView& /*view*/, Seat /*seat*/) const { return {}; }
    /// The card of the seat's that a move plays, if it plays one.
    virtual std::optional<HeldCard> cardOf(Seat /*seat*/, AnyMove /*move*/) const { return std::nullopt; }
    /// The own total is that of `viewer`.
    virtual MemoryAids aids(const AnyView& view, Seat viewer, const std::vector<FaceCode>& chosen) const = 0;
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
