#include "ui/screens/setup/sheet_row.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/design_space.h"

namespace gavestan {
namespace {

/// Off is dashed, with the knob at the other end.
class Switch : public Pressable {
public:
    explicit Switch(Canvas* row) : Pressable(row) { setCheckable(true); }

    QAccessible::Role accessibleRole() const override { return QAccessible::CheckBox; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        DesignPainter painter(this);
        const MatLayout at{middleOf(painter.bounds(), {100, 46}), layoutDirection()};
        if (isChecked()) {
            fillRounded(painter, at.mat, 23, colour::litMat, QPen(colour::saffron, 3));
            drawText(painter, at(8, 0, 50, 46), Tr::tr("On"), {18, colour::ink});
            drawTick(painter, at(58, 4, 38, 38));
        } else {
            fillRounded(painter, at.mat, 23, Qt::transparent, dashedPen(colour::unavailable));
            fillRounded(painter, at(7, 7, 32, 32), 16, underMouse() ? colour::ivory : colour::unavailable);
        }
        if (showsFocus()) {
            drawFocusRing(painter, at.mat, 23);
        }
    }
};

} // namespace

SheetRow::SheetRow(const QString& name, Canvas* canvas)
    : Canvas(canvas), m_opener(new HotSpot(name, {}, this)) {
    connect(m_opener, &HotSpot::clicked, this, &SheetRow::opened);
}

void SheetRow::addSwitch(const QString& name) {
    m_switch = new Switch(this);
    m_switch->setObjectName(name);
    connect(m_switch, &Pressable::clicked, this, &SheetRow::switched);
}

void SheetRow::dropSheet() {
    m_hasSheet = false;
    connect(this, &SheetRow::opened, m_switch, &Pressable::click);
}

void SheetRow::putAt(const QRectF& place) {
    Canvas::of(*this).place(this, grown(place, matEdge), Side::Mirrored);
    setFrame({{}, grown(place, matEdge).size()});
    const MatLayout at{frame()};
    this->place(m_opener, at(0, 0, at.width() - switchWidth(), at.height()), Side::Mirrored);
    if (m_switch != nullptr) {
        this->place(m_switch, at(at.width() - switchWidth(), 0, switchWidth() - 6, lineHeight + 2 * matEdge),
                    Side::Mirrored);
    }
}

void SheetRow::setContents(const Contents& contents, bool isOn) {
    m_contents = contents;
    m_opener->setLabel(contents.title);
    m_opener->setDescription(
        [contents] { return (textOf(contents.caption) + u' ' + textOf(contents.note)).trimmed(); });
    if (m_switch != nullptr) {
        m_switch->setLabel(contents.title);
        m_switch->setChecked(isOn);
    }
    update();
}

void SheetRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const ReaderScope reader(readerOf(*this));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toPixels());
    const MatLayout at{grown(frame(), -matEdge), layoutDirection()};
    const qreal end = at.width() - switchWidth() - (m_switch != nullptr ? 20 : 40) * (m_hasSheet ? 1 : 0);
    drawMat(painter, at.mat, colour::madderMat, 0);
    drawArt(painter, at(12, lineHeight / 2 - 27, 54, 54), m_contents.art);
    drawText(painter, at(76, lineHeight / 2 - 33, end - 76, 34), textOf(m_contents.title),
             {24, colour::ivory, Align::Start});
    drawText(painter, at(76, lineHeight / 2 + 1, end - 76, 28), textOf(m_contents.caption),
             {19, colour::quiet, Align::Start});
    if (m_hasSheet) {
        drawArt(painter, at(end, lineHeight / 2 - 13, 26, 26),
                isRightToLeft() ? "icon-previous" : "icon-next");
    }
    if (m_contents.note) {
        drawText(painter, at(14, lineHeight - 6, at.width() - 28, at.height() - lineHeight + 2),
                 m_contents.note(), {19, colour::saffron, Align::Start});
    }
}

} // namespace gavestan
