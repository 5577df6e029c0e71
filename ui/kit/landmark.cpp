#include "ui/kit/landmark.h"

namespace gavestan {

Landmark::Landmark(QWidget* parent) : QWidget(parent) {}

void Landmark::setMeaning(Meaning meaning) {
    m_meaning = std::move(meaning);
}

} // namespace gavestan
