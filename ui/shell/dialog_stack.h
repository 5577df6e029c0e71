#pragma once

#include "core/records/file_error.h"
#include "ui/kit/question_dialog.h"

#include <QPointer>
#include <QStackedWidget>

#include <map>

namespace gavestan {

/// Owns every dialog. They lie in three tiers, with at most one showing in each: the screen's own at the
/// bottom, the window's over that, and a message on top.
class DialogStack : public QObject {
    Q_OBJECT

public:
    explicit DialogStack(QStackedWidget& screens) : m_screens(screens) {}

    /// Each dialog is for the reader that this gives as it opens, unless it has one of its own.
    void askForReader(std::function<TextPreferences()> reader) { m_reader = std::move(reader); }

    /// Opens a dialog of the window, in place of the one before, and puts any hand out of sight. The
    /// arguments are those of its constructor, without the parent.
    template <class Kind, class... Arguments>
    Kind* open(Arguments&&... arguments) {
        emit anybodyMayLook();
        return openForHandHolder<Kind>(std::forward<Arguments>(arguments)...);
    }

    /// As `open`, but for the person whose hand is on show, which stays so.
    template <class Kind, class... Arguments>
    Kind* openForHandHolder(Arguments&&... arguments) {
        drop(m_windowDialog); // first, so that it has stopped whatever the new one may start
        return show(m_windowDialog, new Kind(std::forward<Arguments>(arguments)..., &m_screens));
    }

    /// Opens a dialog that belongs to a screen. It waits there while another screen lies over that one.
    template <class Kind, class... Arguments>
    Kind* openOn(QWidget& screen, Arguments&&... arguments) {
        drop(m_screenDialogs[&screen]);
        return show(m_screenDialogs[&screen], new Kind(std::forward<Arguments>(arguments)..., &screen));
    }

    QuestionDialog* ask(const QuestionDialog::Content& content) { return open<QuestionDialog>(content); }

    /// Shows a message that must not be lost. Nothing closes it but its reader, and later ones wait their
    /// turn.
    void tell(const Phrase& title, const Phrase& message);
    void tell(const Phrase& title, const FileTrouble& trouble);

    void closeWindowDialog();
    void closeDialogOn(const QWidget& screen);
    /// Closes everything but the messages.
    void closeAll();

    /// The dialog that has the keys. Null if none shows.
    Dialog* top() const;
    /// Whether a dialog of the window, or a message, lies over the screen.
    bool coversScreen() const { return !m_message.isNull() || !m_windowDialog.isNull(); }
    QWidget* window() const { return m_screens.window(); }

signals:
    void anybodyMayLook();
    void changed();

private:
    template <class Kind>
    Kind* show(QPointer<Dialog>& tier, Kind* dialog) {
        tier = dialog;
        present(*dialog);
        return dialog;
    }

    void present(Dialog& dialog);
    void drop(QPointer<Dialog>& tier);
    void forget(const Dialog& dismissed);
    void tellNext();

    QStackedWidget& m_screens;
    std::function<TextPreferences()> m_reader;
    std::map<const QWidget*, QPointer<Dialog>> m_screenDialogs;
    QPointer<Dialog> m_windowDialog;
    QPointer<Dialog> m_message;
    QList<std::pair<Phrase, Phrase>> m_waitingMessages;
};

} // namespace gavestan
