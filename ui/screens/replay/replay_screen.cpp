#include "ui/screens/replay/replay_screen.h"

#include "core/records/record_writer.h"
#include "ui/kit/keys.h"
#include "ui/present/game_wording.h"
#include "ui/screens/replay/review_dialog.h"
#include "ui/words/player_wording.h"
#include "ui/words/record_seats.h"

namespace gavestan {

ReplayScreen::ReplayScreen(const Record& finished, const Shell& shell)
    : TableScreen(shell),
      m_controller(Replay(finished), playersOf(finished, shell.settings.people().family()), table(), queue()),
      m_reviewer(finished),
      m_bar(std::make_unique<ReplayBar>(m_controller, this)) {
    setGame(uiOf(*finished.transcript.kind), finished.transcript.options, finished.transcript.week);
    connect(m_bar.get(), &ReplayBar::playOnWanted, this,
            [this] { emit playOnWanted(m_controller.position()); });
    connect(&m_reviewer, &Reviewer::failed, this, [&dialogs = shell.dialogs] {
        dialogs.closeWindowDialog();
        dialogs.tell(Tr::phrase("Review"), Tr::phrase("This game could not be reviewed."));
    });
    table().setTextPreferences({.isPolite = commonTextPreferences(shell.navigator.audience()).isPolite});
    m_bar->setReader(table().textPreferences());
    m_controller.seek(0);
}

void ReplayScreen::showReview() {
    m_controller.setPlaying(false);
    connect(shell().dialogs.open<ReviewDialog>(m_reviewer, m_controller), &ReviewDialog::tryAgainWanted, this,
            &ReplayScreen::playOnWanted);
}

Phrase ReplayScreen::title() const {
    return [record = m_controller.replay().record()] { return replayTitleOf(record); };
}

QList<CommandOffer> ReplayScreen::commands() {
    const auto saveAs = [this] {
        const Record& record = m_controller.replay().record();
        shell().picker.askWhereToSave(*record.transcript.kind,
                                      [record](const QString& path) { writeRecord(record, path); });
    };
    return {{Command::Close, [this] { shell().navigator.pop(); }},
            {Command::SaveAs, saveAs},
            {Command::Log, [this] { toggleLog(); }},
            {Command::Review, [this] { showReview(); }}};
}

void ReplayScreen::backOut() {
    if (!closeLog()) {
        shell().navigator.pop();
    }
}

void ReplayScreen::keyPressEvent(QKeyEvent* event) {
    if (isPressKey(*event) && !event->isAutoRepeat()) {
        m_controller.setPlaying(!m_controller.isPlaying());
    } else {
        event->ignore();
    }
}

void ReplayScreen::resizeEvent(QResizeEvent* /*event*/) {
    // Across a landscape window the bar shrinks a little, rather than take a second row from the table.
    const QRectF frame = screenFrame(size());
    const qreal across = isPortrait(frame) ? frame.width() : std::max(frame.width(), designSize.width());
    const int bar = qRound(ReplayBar::heightOn(across) * width() / across);
    m_bar->putAcross(across);
    view().setGeometry(0, 0, width(), height() - bar);
    m_bar->setGeometry(0, height() - bar, width(), bar);
}

} // namespace gavestan
