#pragma once

#include "ui/kit/button.h"
#include "ui/kit/scroll_list.h"
#include "ui/screens/book/book_page.h"
#include "ui/screens/book/past_games_model.h"

namespace gavestan {

/// The list of past games, under headings that sort it.
class PastGamesPage : public BookPage {
    Q_OBJECT

public:
    PastGamesPage(PastGamesFilter& games, Canvas* book);

signals:
    void chosen(const QString& path);

protected:
    void arrange() override;

private:
    void sortBy(PastGameOrder order);
    void showOrder();

    PastGamesFilter& m_games;
    QList<Button*> m_headings;
    ScrollList* m_list = nullptr;
};

} // namespace gavestan
