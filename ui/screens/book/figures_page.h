#pragma once

#include "ui/book/figures.h"
#include "ui/kit/scroll_list.h"
#include "ui/screens/book/book_page.h"

#include <QStringListModel>

namespace gavestan {

/// One person's counts, rivalries and awards.
class FiguresPage : public BookPage {
    Q_OBJECT

public:
    explicit FiguresPage(Canvas* book);

    const Figures& figures() const { return m_figures; }
    /// Also to be called when the language has changed.
    void setFigures(Figures figures);

private:
    void addTile(int column, const QString& art, const Phrase& caption, int Figures::* number);
    ScrollList* addList(qreal left, const Phrase& heading, qreal rowHeight,
                        const ScrollList::CellDrawing& drawing, QStringListModel& words);

    Figures m_figures;
    QStringListModel m_rivalryWords;
    QStringListModel m_awardWords;
    ScrollList* m_rivalries = nullptr;
    ScrollList* m_awards = nullptr;
};

} // namespace gavestan
