#include "ui/kit/accessible_widget.h"

namespace gavestan {

AccessibleWidget::AccessibleWidget(QWidget* parent) : QWidget(parent) {}

void AccessibleWidget::setAccessibleText(AccessibleText accessibleText) {
    m_accessibleText = std::move(accessibleText);
}

} // namespace gavestan
