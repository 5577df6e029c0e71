#pragma once

#include "ui/kit/cached_drawing.h"
#include "ui/kit/scroll_list.h"
#include "ui/present/value_list_model.h"
#include "ui/screens/book/book_page.h"
#include "ui/screens/book/figures.h"

namespace gavestan {

/// One person's counts, rivalries and awards.
class FiguresPage : public BookPage {
    Q_OBJECT

public:
    explicit FiguresPage(Canvas* book);

    const Figures& figures() const { return m_figures; }
    void setFigures(Figures figures);

protected:
    void arrange() override;

private:
    void addTile(const QString& art, const Phrase& caption, int Figures::* number,
                 int Figures::* onTheJourney = nullptr);
    ScrollList* addList(const Phrase& heading, const ScrollList::CellDrawing& drawing,
                        QAbstractItemModel& model);

    Figures m_figures;
    ValueListModel<Rivalry> m_rivalries;
    ValueListModel<EarnedAward> m_awards;
    QList<CachedDrawing*> m_tiles;
    QList<Label*> m_headings;
    ScrollList* m_rivalList = nullptr;
    ScrollList* m_awardList = nullptr;
};

} // namespace gavestan
