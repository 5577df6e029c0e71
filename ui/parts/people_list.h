#pragma once

#include "core/store/people.h"
#include "ui/kit/layouts.h"
#include "ui/kit/scroll_list.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// Its place in a dialog of this width.
lay::Item peopleListIn(ScrollList* list, qreal width);

/// A tile for each of the family's people, with a pencil that changes them. `ticked` are ids.
ScrollList* makePeopleList(const Shell& shell, const QStringList& ticked,
                           const std::function<void(const Person&)>& choose, Canvas* canvas);

} // namespace gavestan
