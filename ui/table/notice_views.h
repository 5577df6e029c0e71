#pragma once

#include "ui/kit/announcer.h"
#include "ui/kit/cached_drawing.h"
#include "ui/kit/hot_spot.h"
#include "ui/table/skin.h"

#include <QObject>

namespace gavestan {

/// The view of what a table model says in writing: the prompt, the note and the memory aids.
class NoticeViews : public QObject {
    Q_OBJECT

public:
    /// Bars go `over` the cards, and buttons `among` them.
    NoticeViews(TableModel& table, Canvas& under, Canvas& among, Canvas& over);

    void setLayout(const TableLayout& layout, const GameUi& game);

signals:
    void unseenOpened();

private:
    void addPrompt(Canvas& under);
    void addAids(Canvas& under, Canvas& among, Canvas& over);

    TableModel& m_table;
    const GameUi* m_game = nullptr;
    Announcer* m_announcer;
    CachedDrawing* m_prompt = nullptr;
    CachedDrawing* m_note = nullptr;
    CachedDrawing* m_unseen = nullptr;
    HotSpot* m_unseenButton = nullptr;
    CachedDrawing* m_ownTotal = nullptr;
    CachedDrawing* m_ownBar = nullptr;
    QRectF m_ownTrack;
    int m_mostPoints = 1;
};

} // namespace gavestan
