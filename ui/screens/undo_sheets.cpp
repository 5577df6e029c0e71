#include "ui/screens/undo_sheets.h"

#include "ui/screens/message_sheets.h"

namespace gavestan {
namespace {

class WhoseMoveSheet : public Sheet {
public:
    WhoseMoveSheet(const Cast& cast, const Seats& people, const std::function<void(Seat)>& choose,
                   QWidget* parent)
        : Sheet([] { return Tr::tr("Who wants to take back a move?"); },
                {std::max(700.0, 48.0 + 190 * people.size()), 390}, parent) {
        addActions({{"cancel", [] { return Tr::tr("Cancel"); }, "choice-cancel"}})
            .first()
            ->setLook(Button::Look::Second);
        qreal x = (panelSize().width() - 190 * people.size()) / 2;
        for (const Seat seat : people) {
            const Phrase name = [cast, seat] { return cast.name(seat); };
            Button* button = addButton({"undo-" + QString::number(numberOf(seat)), name,
                                        portraitArt(cast[seat].portrait), [=] { choose(seat); }},
                                       Button::Look::Option, {x + 15, 84, 160, 160});
            button->showPictureOnly();
            put(makeLabel(name, {24}, this), {x + 4, 248, 182, 44});
            if (seat == people.front()) {
                setFirstFocus(button);
            }
            x += 190;
        }
    }
};

void askOthers(Director& director, SheetHost& sheets, Seat asker, Seats others) {
    if (others.empty()) {
        director.undo(asker);
        return;
    }
    const Cast cast = director.host().cast();
    const Seat asked = others.takeFirst();
    const auto title = [cast, asked] { return Tr::tr("%1, do you agree?").arg(cast.name(asked)); };
    const auto message = [cast, asker] {
        return Tr::tr("%1 wants to take back a move. Everything played since then is taken back too.")
            .arg(cast.name(asker));
    };
    const auto agree = [&director, &sheets, asker, others] { askOthers(director, sheets, asker, others); };
    auto* sheet = new QuestionSheet(title, portraitArt(cast[asked].portrait), message,
                                    {{"agree", [] { return Tr::tr("Yes"); }, "choice-done", agree},
                                     {"refuse", [] { return Tr::tr("No"); }, "choice-cancel"}},
                                    sheets.ground());
    sheet->setLanguage(cast[asked].reading.language);
    sheet->setFirstFocus(nullptr); // one person's Enter must not answer for the next
    sheets.open(sheet);
}

} // namespace

void askToUndo(Director& director, SheetHost& sheets) {
    const Seats candidates = director.host().whoCanUndo();
    const auto ask = [&director, &sheets](Seat asker) {
        Seats others = director.host().cast().people();
        others.removeOne(asker);
        askOthers(director, sheets, asker, others);
    };
    if (candidates.size() == 1) {
        ask(candidates.front());
    } else if (!candidates.empty()) {
        sheets.open(new WhoseMoveSheet(director.host().cast(), candidates, ask, sheets.ground()));
    }
}

} // namespace gavestan
