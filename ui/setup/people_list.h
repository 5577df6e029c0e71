#pragma once

#include "core/store/people.h"
#include "ui/kit/scroll_list.h"

namespace gavestan {

/// The size at which a dialog shows the list.
QSizeF sizeOfPeopleList(const People& people);

/// A tile for each of the family's people.
ScrollList* makePeopleList(const People& people, const std::function<void(const Person&)>& choose,
                           Canvas* canvas);

} // namespace gavestan
