#pragma once

#include "ui/kit/cached_drawing.h"
#include "ui/kit/scroll_list.h"
#include "ui/present/value_list_model.h"
#include "ui/progress/progress_keeper.h"
#include "ui/screens/book/book_page.h"

namespace gavestan {

/// Every badge, with what it takes and how near one person is to it.
class BadgesPage : public BookPage {
    Q_OBJECT

public:
    explicit BadgesPage(Canvas* book);

    void setProgress(const PersonProgress& progress);

protected:
    void arrange() override;

private:
    ValueListModel<BadgeStanding> m_badges;
    CachedDrawing* m_heading;
    ScrollList* m_list;
};

} // namespace gavestan
