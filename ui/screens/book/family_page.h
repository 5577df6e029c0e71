#pragma once

#include "ui/kit/cached_drawing.h"
#include "ui/kit/scroll_list.h"
#include "ui/present/value_list_model.h"
#include "ui/progress/family_figures.h"
#include "ui/screens/book/book_page.h"

namespace gavestan {

/// Who leads tonight, and in each game.
class FamilyPage : public BookPage {
    Q_OBJECT

public:
    explicit FamilyPage(Canvas* book);

    /// With a `kind`, the other games' columns are left out.
    void setGames(const QList<PastGame>& games, const GameKind* kind);

protected:
    void arrange() override;

private:
    struct Column {
        /// Null for tonight's.
        const GameKind* kind = nullptr;
        CachedDrawing* heading = nullptr;
        CachedDrawing* blank = nullptr;
        ScrollList* list = nullptr;
        ValueListModel<FamilyTally>* leaders = nullptr;
    };

    void addColumn(const QString& name, const Phrase& title, const GameKind* kind);

    QList<Column> m_columns;
};

} // namespace gavestan
