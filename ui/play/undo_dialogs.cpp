#include "ui/play/undo_dialogs.h"

#include "ui/present/player_wording.h"

namespace gavestan {
namespace {

class WhoseMoveDialog : public Dialog {
public:
    WhoseMoveDialog(const Players& players, const Seats& people, const std::function<void(Seat)>& choose,
                    QWidget* parent)
        : Dialog([] { return Tr::tr("Who wants to take back a move?"); },
                 {std::max(700.0, 48.0 + 190 * people.size()), 390}, parent) {
        addButtonRow({{"cancel", [] { return Tr::tr("Cancel"); }, "choice-cancel"}})
            .first()
            ->setLook(Button::Look::Second);
        qreal x = (panelSize().width() - 190 * people.size()) / 2;
        for (const Seat seat : people) {
            const Phrase name = [players, seat] { return playerName(players[seat]); };
            Button* button = addButton({"undo-" + QString::number(numberOf(seat)), name,
                                        portraitArt(players[seat].portrait), [=] { choose(seat); }},
                                       Button::Look::Radio, {x + 15, 84, 160, 160});
            button->showPictureOnly();
            put(makeLabel(name, {24, colour::ink}, this), {x + 4, 248, 182, 44});
            if (seat == people.front()) {
                setFirstFocus(button);
            }
            x += 190;
        }
    }
};

} // namespace

UndoDialogs::UndoDialogs(GameSession& session, const HotSeat& hotSeat, DialogStack& dialogs)
    : m_session(session), m_hotSeat(hotSeat), m_dialogs(dialogs) {
    connect(&m_vote, &UndoVote::changed, this, &UndoDialogs::followVote);
}

void UndoDialogs::begin() {
    const Seats candidates = whoCanUndo();
    if (candidates.size() == 1) {
        m_vote.open(candidates.front());
    } else if (!candidates.empty()) {
        m_dialogs.open<WhoseMoveDialog>(m_session.players(), candidates,
                                        [this](Seat asker) { m_vote.open(asker); });
    }
}

void UndoDialogs::followVote() {
    const Seats here = without(m_vote.undecided(), m_hotSeat.onPhones());
    const std::optional<Seat> voter = here.empty() ? std::nullopt : std::optional(here.front());
    if (!m_dialog.isNull() && voter && voter == m_voter) {
        return;
    }
    m_voter = voter;
    Dialog* earlier = std::exchange(m_dialog, nullptr);
    if (earlier != nullptr) {
        earlier->disconnect(this);
    }
    if (m_vote.asker()) {
        m_dialog = m_dialogs.open<QuestionDialog>(voter ? questionFor(*voter) : waitForPhones());
        connect(m_dialog, &Dialog::dismissed, this, [this] { m_vote.close(); });
    } else if (earlier != nullptr) {
        earlier->dismiss();
    }
}

QuestionDialog::Content UndoDialogs::questionFor(Seat voter) {
    const Player person = m_session.players()[voter];
    return {[person] { return Tr::tr("%1, do you agree?").arg(playerName(person)); },
            [asker = m_session.players()[*m_vote.asker()]] { return undoRequestInWords(asker); },
            {{"agree", [] { return Tr::tr("Yes"); }, "choice-done", [this, voter] { m_vote.agree(voter); },
              Dialog::Then::StayOpen},
             {"refuse", [] { return Tr::tr("No"); }, "choice-cancel"}},
            portraitArt(person.portrait),
            person.textPreferences};
}

QuestionDialog::Content UndoDialogs::waitForPhones() {
    return {[players = m_session.players(), voters = m_vote.undecided()] {
                return waitingInWords(players, voters);
            },
            [asker = m_session.players()[*m_vote.asker()]] { return undoRequestInWords(asker); },
            {{"cancel", [] { return Tr::tr("Cancel"); }, "choice-cancel"}},
            "choice-phone"};
}

} // namespace gavestan
