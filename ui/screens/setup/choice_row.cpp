#include "ui/screens/setup/choice_row.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"

namespace gavestan {
namespace {

constexpr int noteSize = 18;

class PicturedOption : public Pressable {
public:
    PicturedOption(const ChoiceRow::Choice& choice, Canvas* row) : Pressable(row), m_arts(choice.arts) {
        setObjectName(choice.name);
        setLabel(choice.label);
        setCheckable(true);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        DesignPainter painter(this);
        const MatLayout at{grown(painter.bounds(), -3), layoutDirection()};
        if (isChecked() || underMouse()) {
            drawMat(painter, at.mat, colour::madderMat.lighter(125), isChecked() ? 1 : 0);
        }
        const qreal side =
            std::min({at.height() - 42, 56.0, (at.width() - 16) / static_cast<qreal>(m_arts.size())});
        qreal start = (at.width() - side * static_cast<qreal>(m_arts.size())) / 2;
        for (const QString& art : std::as_const(m_arts)) {
            drawArt(painter,
                    at(std::exchange(start, start + side), (at.height() - side - 30) / 2, side, side), art);
        }
        drawText(painter, at(5, (at.height() + side - 30) / 2, at.width() - 10, 32), label(),
                 {20, isChecked() ? colour::ink : colour::ivory});
        if (showsFocus()) {
            drawFocusRing(painter, at.mat, 16);
        }
        if (isChecked()) {
            drawTick(painter, at(at.width() - 26, 2, 24, 24));
        }
    }

private:
    QStringList m_arts;
};

} // namespace

ChoiceRow::ChoiceRow(Phrase heading, Phrase note, const std::vector<Choice>& choices, Canvas* canvas)
    : Canvas(canvas), m_heading(std::move(heading)), m_note(std::move(note)) {
    setAccessibleText({QAccessible::Grouping, m_heading, m_note});
    for (int number = 0; const Choice& choice : choices) {
        m_options.addButton(new PicturedOption(choice, this), number++);
    }
    connect(&m_options, &QButtonGroup::idClicked, this, &ChoiceRow::chosen);
}

void ChoiceRow::arrange() {
    const QList<QAbstractButton*> options = m_options.buttons();
    const qreal width = strip().width() / static_cast<qreal>(options.size());
    for (qreal start = 0; QAbstractButton * option : options) {
        place(option,
              grown(MatLayout{strip()}(std::exchange(start, start + width), 0, width, strip().height()), 1),
              Side::Mirrored);
    }
}

void ChoiceRow::showChosen(int choice) {
    m_options.button(choice)->setChecked(true);
    arrange();
    update();
}

QRectF ChoiceRow::strip() const {
    return frame().adjusted(3, notePlace().height() + 4, -3, -3);
}

/// Beside the heading. A note that takes two lines pushes the choices down.
QRectF ChoiceRow::notePlace() const {
    const ReaderScope reader(readerOf(*this));
    const qreal start = textWidth(m_heading(), 21) + 28;
    const qreal width = frame().width() - start - 8;
    return {start, 2, width, std::clamp(textHeight(textOf(m_note), noteSize, width), 38.0, 50.0)};
}

void ChoiceRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const ReaderScope reader(readerOf(*this));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toPixels());
    const MatLayout at{frame(), layoutDirection()};
    const QRectF note = notePlace();
    drawText(painter, at(8, note.bottom() - 38, note.left() - 12, 38), m_heading(),
             {21, colour::ink, Align::Start});
    drawText(painter, at(note.left(), note.top(), note.width(), note.height()), textOf(m_note),
             {noteSize, colour::quietInk, Align::End});
    drawMat(painter, grown(strip(), -2), colour::madderMat, 0);
}

} // namespace gavestan
