#pragma once

#include "core/store/people.h"
#include "ui/kit/layouts.h"
#include "ui/kit/scroll_list.h"

namespace gavestan {

/// Its place in a dialog of this width.
lay::Item peopleListIn(ScrollList* list, qreal width);

/// A tile for each of the family's people.
ScrollList* makePeopleList(const People& people, const std::function<void(const Person&)>& choose,
                           Canvas* canvas);

} // namespace gavestan
