#pragma once

#include "ui/kit/announcer.h"
#include "ui/kit/hot_spot.h"
#include "ui/kit/prop.h"
#include "ui/presenter/presenter.h"

#include <QObject>

namespace gavestan {

/// The view of what a table model says in writing: the prompt, the note and the memory aids.
class NoticeViews : public QObject {
    Q_OBJECT

public:
    /// Bars go `over` the cards, and buttons `among` them.
    NoticeViews(TableModel& table, Stage& under, Stage& among, Stage& over);

    void setLayout(const TableLayout& layout, const Presenter& presenter);

signals:
    void unseenOpened();

private:
    void addPrompt(Stage& under);
    void addAids(Stage& under, Stage& among, Stage& over);

    TableModel& m_table;
    const Presenter* m_presenter = nullptr;
    Announcer* m_announcer;
    Prop* m_prompt = nullptr;
    Prop* m_note = nullptr;
    Prop* m_unseen = nullptr;
    HotSpot* m_unseenButton = nullptr;
    Prop* m_ownTotal = nullptr;
    Prop* m_ownBar = nullptr;
    QRectF m_ownTrack;
    int m_mostPoints = 1;
};

} // namespace gavestan
