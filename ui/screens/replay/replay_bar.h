#pragma once

#include "ui/kit/button.h"
#include "ui/kit/cached_drawing.h"
#include "ui/screens/replay/replay_controller.h"
#include "ui/screens/replay/timeline.h"

#include <QButtonGroup>

namespace gavestan {

/// The controls under a replay: the timeline, play and step, whose eyes to look through, and playing on.
class ReplayBar : public Canvas {
    Q_OBJECT

public:
    ReplayBar(ReplayController& controller, QWidget* parent);

    /// In design pixels. A narrow bar takes a row more.
    static qreal heightOn(qreal width);
    void putAcross(qreal width);

signals:
    void playOnWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void addTransport();
    void addViewpoints();
    void showPosition();

    ReplayController& m_controller;
    Timeline* m_timeline;
    CachedDrawing* m_count = nullptr;
    QList<Button*> m_transport;
    Button* m_play = nullptr;
    Button* m_playOn = nullptr;
    QButtonGroup m_viewpoints;
};

} // namespace gavestan
