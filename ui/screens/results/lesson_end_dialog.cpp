#include "ui/screens/results/lesson_end_dialog.h"

#include "ui/table/illustrations.h"

namespace gavestan {

LessonEndDialog::LessonEndDialog(const Lesson& lesson, const Ways& ways, QWidget* parent)
    : Dialog(Tr::phrase("Well done!"), 740, parent) {
    auto* cards = new CachedDrawing(
        [&lesson](QPainter& painter, const QRectF& bounds) {
            drawIllustration(painter, bounds, lesson.closing().illustration);
        },
        this);
    Label* rule = addLabel([&lesson] { return lesson.closing().words; }, {26, colour::ink});
    setBody([=](qreal /*width*/) {
        return lay::column({lay::box(cards, {640, 130}), lay::words(rule, 140)}, 12);
    });
    const ButtonSpec second = ways.teachAnother
                                  ? ButtonSpec{"teach-another", Tr::phrase("Somebody else"),
                                               "choice-everyone", ways.teachAnother, Then::StayOpen}
                                  : ButtonSpec{"see-table", Tr::phrase("See the table"), "choice-play-all"};
    const QList<Button*> buttons =
        addButtonRow({{"again", Tr::phrase("Play a real game"), "choice-continue", ways.play},
                      second,
                      {"go-home", Tr::phrase("Home"), "choice-home", ways.goHome}});
    setFirstFocus(buttons.at(1)); // as on the results
}

} // namespace gavestan
