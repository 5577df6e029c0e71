#include "ui/screens/play/undo_dialogs.h"

#include "ui/words/player_wording.h"

namespace gavestan {
namespace {

class WhoseMoveDialog : public Dialog {
public:
    WhoseMoveDialog(const Players& players, const Seats& people, const std::function<void(Seat)>& choose,
                    QWidget* parent)
        : Dialog(Tr::phrase("Who wants to take back a move?"), std::max(700.0, 48.0 + 190 * people.size()),
                 parent) {
        addButtonRow({cancel()}).first()->setLook(Button::Look::Second);
        QList<std::pair<Button*, Label*>> faces;
        for (const Seat seat : people) {
            const Phrase name = [players, seat] { return playerName(players[seat]); };
            faces
                .emplaceBack(addButton({"undo-" + QString::number(numberOf(seat)), name,
                                        portraitArt(players[seat].portrait), [=] { choose(seat); }},
                                       Button::Look::Radio),
                             addLabel(name, {24, colour::ink}))
                .first->showArtOnly();
        }
        setFirstFocus(faces.first().first);
        setBody([faces](qreal width) {
            lay::Items items;
            for (const auto& [face, name] : faces) {
                items.push_back(lay::column({lay::box(face, {160, 160}), lay::strip(name, 44)}));
            }
            const int columns = lay::columnsFor(faces.size(), 164, width);
            return lay::narrowed(lay::grid(items, columns), 190 * columns, width);
        });
    }
};

} // namespace

UndoDialogs::UndoDialogs(Room& room, DialogStack& dialogs) : m_room(room), m_dialogs(dialogs) {
    connect(&room, &Room::undoWanted, this, &UndoDialogs::begin);
    connect(&m_vote, &UndoVote::changed, this, &UndoDialogs::followVote);
}

void UndoDialogs::begin() {
    const Seats candidates = m_room.whoCanUndoHere();
    if (candidates.size() == 1) {
        m_vote.open(candidates.front());
    } else if (!candidates.empty()) {
        m_dialogs.open<WhoseMoveDialog>(m_session.players(), candidates,
                                        [this](Seat asker) { m_vote.open(asker); });
    }
}

void UndoDialogs::followVote() {
    const Seats here = without(m_vote.undecided(), m_room.controller().hotSeat().onPhones());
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
        m_dialog = m_dialogs.ask(voter ? questionFor(*voter) : waitForPhones());
        connect(m_dialog, &Dialog::dismissed, this, [this] {
            const bool isAskersOwn =
                !m_voter && !m_room.controller().hotSeat().onPhones().contains(*m_vote.asker());
            isAskersOwn ? m_vote.close() : m_vote.refuse();
        });
    } else if (earlier != nullptr) {
        earlier->dismiss();
    }
}

QuestionDialog::Content UndoDialogs::questionFor(Seat voter) {
    const Player person = m_session.players()[voter];
    std::vector<Dialog::ButtonSpec> answers;
    for (const OfferedButton& button : m_room.offerTo(voter).buttons) {
        answers.push_back({button.tap.kind == Tap::Kind::Agree ? "agree" : "refuse", button.label, button.art,
                           button.press, Dialog::Then::StayOpen});
    }
    return {[person] { return Tr::tr("%1, do you agree?").arg(playerName(person)); },
            [asker = m_session.players()[*m_vote.asker()]] { return undoRequestInWords(asker); }, answers,
            portraitArt(person.portrait), person.textPreferences};
}

QuestionDialog::Content UndoDialogs::waitForPhones() {
    return {[players = m_session.players(), voters = m_vote.undecided()] {
                return waitingInWords(players, voters);
            },
            [asker = m_session.players()[*m_vote.asker()]] { return undoRequestInWords(asker); },
            {Dialog::cancel()},
            "choice-phone"};
}

} // namespace gavestan
