#include "ui/replay/replay_screen.h"

#include "ui/kit/keys.h"
#include "ui/review/review_dialog.h"

namespace gavestan {

ReplayScreen::ReplayScreen(const Record& finished, const Players& players, QWidget* parent)
    : TableScreen(parent),
      m_projector(Replay(finished), players, table(), queue()),
      m_reviewer(finished),
      m_bar(std::make_unique<ReplayBar>(m_projector, this)) {
    setGame(uiOf(*finished.transcript.kind), finished.transcript.options);
    connect(m_bar.get(), &ReplayBar::playOnWanted, this,
            [this] { emit playOnWanted(m_projector.position()); });
    m_projector.seek(0);
}

void ReplayScreen::showReview() {
    m_projector.setPlaying(false);
    emit dialogWanted([this](QWidget* parent) {
        auto* dialog = new ReviewDialog(m_reviewer, m_projector, parent);
        connect(dialog, &ReviewDialog::tryAgainWanted, this, &ReplayScreen::playOnWanted);
        return dialog;
    });
}

void ReplayScreen::keyPressEvent(QKeyEvent* event) {
    if (isPressKey(*event) && !event->isAutoRepeat()) {
        m_projector.setPlaying(!m_projector.isPlaying());
    } else {
        event->ignore();
    }
}

void ReplayScreen::resizeEvent(QResizeEvent* /*event*/) {
    const int bar = qRound(ReplayBar::designHeight *
                           std::min(width() / belowTheBar.width(), height() / belowTheBar.height()));
    view().setGeometry(0, 0, width(), height() - bar);
    m_bar->setGeometry(0, height() - bar, width(), bar);
}

} // namespace gavestan
