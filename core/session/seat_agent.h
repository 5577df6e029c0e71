#pragma once

#include "core/game/view.h"

#include <QObject>

#include <memory>
#include <optional>
#include <vector>

namespace gavestan {

/// Names the moment at which a seat was asked. An answer is taken only with the ticket that is current.
struct MoveTicket {
    /// How many moves had been made.
    std::size_t moveNumber = 0;
    /// Counts the session's requests, since an undo or a new game brings a move number round again.
    std::uint64_t request = 0;

    bool operator==(const MoveTicket&) const = default;
};

struct MoveRequest {
    Seat seat{};
    MoveTicket ticket;
    /// All that the seat knows, and so all that its agent ever learns.
    std::shared_ptr<const AnyView> view;
    /// What the seat played here before an undo, if play has gone the same way since.
    std::optional<AnyMove> earlierAnswer{};
    Peers peers{};
};

/// Whoever chooses one seat's moves: a bot, a script, or a person at some screen.
class SeatAgent : public QObject {
    Q_OBJECT

public:
    /// The answer may come at once, later or never.
    virtual void ask(const MoveRequest& request) = 0;
    /// The request is over, because it was answered or withdrawn. The game has not changed yet.
    virtual void cancel() {}

signals:
    /// The first move is made at once, and any others on the seat's next turns.
    void answered(const gavestan::MoveTicket& ticket, const std::vector<gavestan::AnyMove>& moves);
    /// Its thinking has failed, and the answer will be a simpler one.
    void faltered();
};

} // namespace gavestan
