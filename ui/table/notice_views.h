#pragma once

#include "ui/kit/announcer.h"
#include "ui/kit/cached_drawing.h"
#include "ui/kit/hot_spot.h"
#include "ui/kit/plain_drawing.h"
#include "ui/table/notices.h"
#include "ui/table/skin.h"

#include <QObject>

namespace gavestan {

/// The view of what a table model says in writing: the prompt and the readouts.
class NoticeViews : public QObject {
    Q_OBJECT

public:
    /// Buttons go `among` the cards.
    NoticeViews(TableModel& table, Canvas& under, Canvas& among);

    /// `layout` must outlive this.
    void setLayout(const TableLayout& layout, const GameUi& game, const QColor& mat);

signals:
    void tallyOpened();

private:
    void addDesk(Canvas& under);
    void addPrompt(Canvas& under);
    void addReadouts(Canvas& under, Canvas& among);
    Prompt prompt() const;

    TableModel& m_table;
    const GameUi* m_game = nullptr;
    QColor m_mat;
    Announcer* m_announcer;
    PlainDrawing* m_desk = nullptr;
    PlainDrawing* m_prompt = nullptr;
    CachedDrawing* m_tally = nullptr;
    /// Those that the tally shows.
    std::vector<CardTally::Count> m_counts;
    HotSpot* m_tallyButton = nullptr;
    CachedDrawing* m_meter = nullptr;
    const TableLayout* m_layout = nullptr;
};

} // namespace gavestan
