#include "ui/kit/accessibility.h"

#include "ui/kit/sheet.h"

#include <QAccessibleWidget>
#include <QStackedWidget>

namespace gavestan {
namespace {

bool isDecoration(const QWidget& widget) {
    const auto* prop = qobject_cast<const Prop*>(&widget);
    return prop != nullptr && spoken(prop->meaning().name).isEmpty();
}

/// A landmark, or a plain holder of others.
class AccessibleLandmark : public QAccessibleWidget {
public:
    explicit AccessibleLandmark(QWidget* widget) : QAccessibleWidget(widget, QAccessible::Pane) {}

    QAccessible::Role role() const override { return meaning().role; }

    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name) {
            return spoken(meaning().name);
        }
        return kind == QAccessible::Description ? spoken(meaning().description) : QString();
    }

    QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        state.modal = static_cast<quint64>(role() == QAccessible::Dialog);
        return state;
    }

    int childCount() const override { return static_cast<int>(shownChildren().size()); }

    QAccessibleInterface* child(int index) const override {
        return QAccessible::queryAccessibleInterface(shownChildren().value(index));
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        return child == nullptr ? -1 : static_cast<int>(shownChildren().indexOf(child->object()));
    }

private:
    Meaning meaning() const {
        const auto* landmark = qobject_cast<const Landmark*>(widget());
        return landmark != nullptr ? landmark->meaning() : Meaning{QAccessible::Pane};
    }

    QList<QObject*> shownChildren() const {
        QList<QObject*> shown;
        QList<QObject*> topSheet;
        for (QWidget* child : widget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (child->isHidden() || isDecoration(*child)) {
                continue;
            }
            shown.append(child);
            if (qobject_cast<const Sheet*>(child) != nullptr) {
                topSheet = {child};
            }
        }
        return topSheet.isEmpty() ? shown : topSheet;
    }
};

class AccessiblePressable : public QAccessibleWidget {
public:
    explicit AccessiblePressable(Pressable* button) : QAccessibleWidget(button), m_button(button) {}

    QAccessible::Role role() const override { return m_button->accessibleRole(); }

    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name) {
            return m_button->label();
        }
        return kind == QAccessible::Description ? m_button->description() : QString();
    }

    QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        state.checkable =
            static_cast<quint64>(role() == QAccessible::CheckBox || role() == QAccessible::RadioButton);
        state.checked = static_cast<quint64>(m_button->showsTick());
        return state;
    }

    QStringList actionNames() const override {
        const bool canPress = m_button->isEnabled() && role() != QAccessible::Graphic;
        return canPress ? QStringList{pressAction()} + QAccessibleWidget::actionNames() : QStringList();
    }

    void doAction(const QString& action) override {
        if (action != pressAction()) {
            QAccessibleWidget::doAction(action);
        } else if (m_button->isVisible() && actionNames().contains(action)) {
            m_button->click();
        }
    }

private:
    Pressable* m_button;
};

QAccessibleInterface* describe(const QString& /*className*/, QObject* object) {
    if (auto* button = qobject_cast<Pressable*>(object)) {
        return new AccessiblePressable(button);
    }
    // Qt's own account of a stack leaves out the sheets that lie over its pages.
    if (qobject_cast<Landmark*>(object) != nullptr || qobject_cast<QStackedWidget*>(object) != nullptr) {
        return new AccessibleLandmark(qobject_cast<QWidget*>(object));
    }
    return nullptr;
}

} // namespace

void describeWidgetsToScreenReaders() {
    QAccessible::installFactory(describe);
}

} // namespace gavestan
