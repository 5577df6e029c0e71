#include "ui/kit/accessibility.h"

#include "ui/kit/dialog.h"

#include <QAccessibleWidget>
#include <QStackedWidget>

namespace gavestan {
namespace {

bool isDecoration(const QWidget& widget) {
    const auto* drawing = qobject_cast<const CachedDrawing*>(&widget);
    return drawing != nullptr && textOf(drawing->accessibleText().name).isEmpty();
}

/// An accessible widget, or a plain holder of others.
class WidgetInterface : public QAccessibleWidget {
public:
    explicit WidgetInterface(QWidget* widget) : QAccessibleWidget(widget, QAccessible::Pane) {}

    QAccessible::Role role() const override { return accessibleText().role; }

    QString text(QAccessible::Text kind) const override {
        const LanguageScope readers(Canvas::readerOf(*widget()));
        if (kind == QAccessible::Name) {
            return textOf(accessibleText().name);
        }
        return kind == QAccessible::Description ? textOf(accessibleText().description) : QString();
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
    AccessibleText accessibleText() const {
        const auto* accessible = qobject_cast<const AccessibleWidget*>(widget());
        return accessible != nullptr ? accessible->accessibleText() : AccessibleText{QAccessible::Pane};
    }

    QList<QObject*> shownChildren() const {
        QList<QObject*> shown;
        QList<QObject*> topDialog;
        for (QWidget* child : widget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (child->isHidden() || isDecoration(*child)) {
                continue;
            }
            shown.append(child);
            if (qobject_cast<const Dialog*>(child) != nullptr) {
                topDialog = {child};
            }
        }
        return topDialog.isEmpty() ? shown : topDialog;
    }
};

class PressableInterface : public QAccessibleWidget {
public:
    explicit PressableInterface(Pressable* button) : QAccessibleWidget(button), m_button(button) {}

    QAccessible::Role role() const override { return m_button->accessibleRole(); }

    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name) {
            return m_button->label();
        }
        return kind == QAccessible::Description ? m_button->description() : QString();
    }

    QAccessible::State state() const override {
        QAccessible::State state = QAccessibleWidget::state();
        state.checkable = static_cast<quint64>(isCheckable());
        state.checked = static_cast<quint64>(m_button->showsTick());
        return state;
    }

    QStringList actionNames() const override {
        if (!m_button->isEnabled() || role() == QAccessible::Graphic) {
            return {};
        }
        // VoiceOver, and the Toggle and Select patterns on Windows, never press what can be checked.
        const QStringList clicks =
            isCheckable() ? QStringList{pressAction(), toggleAction()} : QStringList{pressAction()};
        return clicks + QAccessibleWidget::actionNames();
    }

    void doAction(const QString& action) override {
        if (action != pressAction() && action != toggleAction()) {
            QAccessibleWidget::doAction(action);
        } else if (m_button->isVisible() && actionNames().contains(action)) {
            m_button->click();
        }
    }

private:
    bool isCheckable() const { return role() == QAccessible::CheckBox || role() == QAccessible::RadioButton; }

    Pressable* m_button;
};

QAccessibleInterface* describe(const QString& /*className*/, QObject* object) {
    if (auto* button = qobject_cast<Pressable*>(object)) {
        return new PressableInterface(button);
    }
    // Qt's own account of a stack leaves out the dialogs that lie over its pages.
    if (qobject_cast<AccessibleWidget*>(object) != nullptr ||
        qobject_cast<QStackedWidget*>(object) != nullptr) {
        return new WidgetInterface(qobject_cast<QWidget*>(object));
    }
    return nullptr;
}

} // namespace

void describeWidgetsToScreenReaders() {
    QAccessible::installFactory(describe);
}

} // namespace gavestan
