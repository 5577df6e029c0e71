#include "ui/shell/menu_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"

#include <QMouseEvent>

namespace gavestan {
namespace {

class MenuItem : public Pressable {
public:
    MenuItem(const Action& action, Canvas* menu) : Pressable(menu), m_action(action) {
        setObjectName(action.description().name);
        setLabel(action.description().label);
        setDescription([&action] { return action.keyName(); });
        setEnabled(action.isEnabled());
    }

    QAccessible::Role accessibleRole() const override {
        return m_action.isCheckable() ? QAccessible::CheckBox : QAccessible::Button;
    }
    bool showsTick() const override { return m_action.isChecked(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        DesignPainter painter(this);
        const MatLayout at{grown(painter.bounds(), -3), layoutDirection()};
        fillRounded(painter, at.mat, 13, underMouse() && isEnabled() ? colour::lapis : colour::barButton);
        painter.setOpacity(isEnabled() ? 1 : 0.45);
        drawArt(painter, at(14, at.height() / 2 - 15, 30, 30), m_action.description().art);
        const qreal key = m_action.isCheckable() ? 28 : textWidth(description(), 17) + 2;
        drawText(painter, at(56, 0, at.width() - key - 78, at.height()), label(),
                 {22, colour::ivory, Align::Start});
        const QRectF end = at(at.width() - key - 14, at.height() / 2 - 14, key, 28);
        if (showsTick()) {
            drawTick(painter, end);
        } else if (m_action.isCheckable()) {
            fillRounded(painter, grown(end, -2), 12, Qt::transparent, dashedPen(colour::unavailable));
        } else {
            drawText(painter, end, isolated(description()), {17, colour::quiet});
        }
        if (showsFocus()) {
            drawFocusRing(painter, at.mat, 13);
        }
    }

private:
    const Action& m_action;
};

} // namespace

MenuDialog::MenuDialog(const Actions& actions, QWidget* parent) : Dialog(Tr::phrase("Menu"), parent) {
    QList<Pressable*> column;
    for (const Action::Scope scope : {Action::Scope::Screen, Action::Scope::Window}) {
        for (Action* action : actions.all()) {
            const Action::Description& description = action->description();
            if (description.place == Action::Place::Menu && description.scope == scope &&
                action->isVisible()) {
                connect(column.emplaceBack(new MenuItem(*action, this)), &MenuItem::clicked, this,
                        [this, action] {
                            dismiss();
                            action->trigger();
                        });
            }
        }
        constexpr int fewestForAColumn = 3; // fewer go above the window's own
        if (column.size() >= fewestForAColumn) {
            m_columns.push_back(std::exchange(column, {}));
        }
    }
    setFirstFocus(m_columns.front().first());
}

void MenuDialog::arrange() {
    const ReaderScope reader(readerOf(*this));
    std::vector<lay::Share> columns;
    qreal widest = 312;
    for (const QList<Pressable*>& column : m_columns) {
        lay::Items items = lay::strips(column, readerOf(*this).isLarge ? 68 : 56);
        items.push_back(lay::rest());
        columns.push_back({lay::column(items, 0)});
        for (const Pressable* item : column) {
            widest = std::max(widest, textWidth(item->label(), 22) + textWidth(item->description(), 17) + 90);
        }
    }
    const qreal width = std::min(widest * static_cast<qreal>(columns.size()), frame().width() - 36);
    // It hangs from the bar's button, which does not change sides for one reader.
    const qreal end = frame().width() - width - 18;
    QRectF items =
        lay::put(lay::row(columns, 0),
                 {parentWidget()->isRightToLeft() == isRightToLeft() ? end : 18, barHeight + 14, width, 0});
    items.moveLeft(parentWidget()->isRightToLeft() ? 18 : end);
    m_sheet = grown(items, 9);
}

void MenuDialog::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(30, 20, 32, 120));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toPixels());
    fillRounded(painter, m_sheet, 20, colour::bar, QPen(colour::saffron, 2));
}

void MenuDialog::mousePressEvent(QMouseEvent* event) {
    if (!m_sheet.contains(toPixels().inverted().map(event->position()))) {
        dismiss();
    }
}

} // namespace gavestan
