#include "ui/shell/main_window.h"

#include "ui/kit/keys.h"
#include "ui/kit/sprites.h"
#include "ui/kit/theme.h"
#include "ui/kit/window_place.h"
#include "ui/shell/menu_dialog.h"
#include "ui/words/player_wording.h"

#include <QCloseEvent>
#include <QMimeData>

namespace gavestan {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Settings& settings) : m_settings(settings) {
    connect(&settings, &Settings::preferencesChanged, this, &MainWindow::applyPreferences);
    m_actions.handle(Command::Language, this, [this] { switchLanguage(); });
    m_actions.handle(Command::Menu, this, [this] { toggleMenu(); });
    m_actions.handle(Command::Sound, this,
                     [this] { m_settings.set(&Preferences::muted, !m_settings.preferences().muted); });
    m_actions.handle(Command::FullScreen, this, [this] { setFullScreen(*this, !isFullScreen()); });
    m_actions.handle(Command::OpenFile, this, [this] { m_picker.askWhatToOpen(); });
    m_actions.handle(Command::Quit, this, [this] { close(); });
    connect(&m_navigator, &Navigator::refreshed, this, [this] {
        followScreen();
        if (focusWidget() == m_bar) { // its button has just become unusable
            m_navigator.focusFront();
        }
    });
    m_actions[Command::Sound]->setCheckable(true);
    setAcceptDrops(true);
    setMinimumSize(360, 300);
    restoreOnScreen(*this, settings.windowGeometry());
    applyPreferences();
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    Sprites::instance().fitTo(size() * devicePixelRatio());
    const int bar = qRound(barHeight * designScale(size()));
    m_bar->setGeometry(0, 0, width(), bar);
    m_pages->setGeometry(0, bar, width(), height() - bar);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        m_navigator.setOutOfSight(isMinimized());
    }
    QWidget::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_files.saveAll();
    if (!m_files.losses().isEmpty() && !m_quitsAnyway) {
        event->ignore();
        // Queued, since Qt does not close a window from within its close event.
        m_files.saveBefore(
            {.isSafe = [this] { return m_files.losses().isEmpty(); },
             .go = [this] { QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection); },
             .askFirst = [this] { askBeforeLosing(m_files.losses()); }});
        return;
    }
    m_settings.setWindowGeometry(saveGeometry());
    m_settings.finishSaving();
    if (m_settings.hasUnsavedSettings()) { // too small a loss to keep anybody from quitting
        qInfo("The window's place could not be saved in %s.", qUtf8Printable(m_settings.folder()));
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (isArrowKey(*event)) {
        focusToward(*this, *event);
    } else if (digitOf(*event) && !m_dialogs.coversScreen()) {
        m_navigator.current().takeDigit(*event);
    } else if (event->key() == Qt::Key_Escape && !event->isAutoRepeat()) {
        m_navigator.current().backOut();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // a move would have the file manager delete it
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    emit m_picker.chosen(droppedFile(*event));
}

void MainWindow::toggleMenu() {
    if (qobject_cast<MenuDialog*>(m_dialogs.top()) != nullptr) {
        m_dialogs.top()->dismiss();
    } else {
        m_dialogs.open<MenuDialog>(m_actions);
    }
}

/// It changes the words that are showing: one person's on their turn at a mixed table, or else everybody's.
void MainWindow::switchLanguage() {
    const Players audience = m_navigator.audience();
    const std::optional<Player> addressee = m_navigator.current().addressee();
    const bool isShared = commonTextPreferences(audience).language.has_value();
    const bool isPersonal = !isShared && addressee && addressee->textPreferences.language;
    const Language next = nextLanguage(isPersonal ? *addressee->textPreferences.language : tablesLanguage());
    for (const Player& player : audience.all()) {
        if (player.isPerson() && (isShared || (isPersonal && player.id == addressee->id))) {
            m_settings.people().edit(player.id,
                                     [next](Person& person) { person.textPreferences.language = next; });
        }
    }
    if (!isPersonal) {
        m_settings.set(&Preferences::language, next);
    }
}

void MainWindow::followScreen() {
    const Language language =
        commonTextPreferences(m_navigator.audience()).language.value_or(m_settings.preferences().language);
    if (language != tablesLanguage()) {
        setLanguage(language);
    }
    if (!m_navigator.hasScreen()) {
        return;
    }
    const Screen& screen = m_navigator.current();
    const QString title = textOf(screen.title());
    m_bar->setTitle(screen.title());
    m_bar->setReader({.language = screen.reader().language, .isPolite = screen.reader().isPolite});
    m_bar->setGoals(screen.goals());
    m_bar->setColour(screen.barColour());
    //: The window's title: what is on the screen, and the program's name.
    setWindowTitle(title.isEmpty() ? Tr::tr("Gavestan") : Tr::tr("%1 – Gavestan").arg(title));
}

void MainWindow::applyPreferences() {
    const Preferences& preferences = m_settings.preferences();
    followScreen();
    m_sounds.setVolume(preferences.muted ? 0 : preferences.volume);
    m_actions[Command::Sound]->setChecked(!preferences.muted);
    m_actions[Command::Sound]->setArt(preferences.muted ? "icon-muted" : "icon-sound");
}

void MainWindow::askBeforeLosing(const QList<Phrase>& losses) {
    const auto message = [losses] {
        QStringList lines;
        std::ranges::transform(losses, std::back_inserter(lines), textOf);
        return lines.join(u'\n') + u'\n' + Tr::tr("If the disk is full, make some room and quit again.");
    };
    const auto quit = [this] {
        m_quitsAnyway = true;
        close();
    };
    m_dialogs.ask({Tr::phrase("Quit without saving?"),
                   message,
                   {{"stay", Tr::phrase("Stay"), "choice-continue"},
                    {"leave", Tr::phrase("Quit anyway"), "choice-cancel", quit}}});
}

} // namespace gavestan
