#include "ui/play/undo_dialogs.h"

#include "ui/present/player_wording.h"
#include "ui/shell/message_dialogs.h"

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

void askOthers(GameSession& session, DialogStack& dialogs, Seat asker, Seats others) {
    if (others.empty()) {
        session.undo(asker);
        return;
    }
    const Players players = session.players();
    const Seat asked = others.takeFirst();
    const auto title = [players, asked] {
        return Tr::tr("%1, do you agree?").arg(playerName(players[asked]));
    };
    const auto message = [players, asker] {
        return Tr::tr("%1 wants to take back a move. Everything played since then is taken back too.")
            .arg(playerName(players[asker]));
    };
    const auto agree = [&session, &dialogs, asker, others] { askOthers(session, dialogs, asker, others); };
    dialogs.open<QuestionDialog>(
        QuestionDialog::Content{title,
                                message,
                                {{"agree", [] { return Tr::tr("Yes"); }, "choice-done", agree},
                                 {"refuse", [] { return Tr::tr("No"); }, "choice-cancel"}},
                                portraitArt(players[asked].portrait),
                                players[asked].textPreferences});
}

} // namespace

void askToUndo(GameSession& session, DialogStack& dialogs) {
    const Seats candidates = session.whoCanUndo();
    const auto ask = [&session, &dialogs](Seat asker) {
        Seats others = session.players().people();
        others.removeOne(asker);
        askOthers(session, dialogs, asker, others);
    };
    if (candidates.size() == 1) {
        ask(candidates.front());
    } else if (!candidates.empty()) {
        dialogs.open<WhoseMoveDialog>(session.players(), candidates, ask);
    }
}

} // namespace gavestan
