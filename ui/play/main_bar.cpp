#include "ui/play/main_bar.h"

#include "ui/kit/keys.h"

#include <QShortcut>

namespace gavestan {

MainBar::MainBar(QWidget* window) : TopBar(window) {
    const auto add = [this](Tool tool, const QString& name, const QString& icon, const Phrase& label,
                            const QList<QKeySequence>& keys = {}) {
        Button* added = m_tools.at(static_cast<std::size_t>(tool)) = addButton(name, label, "icon-" + icon);
        addShortcut(keys, [added] {
            if (added->isVisible()) {
                added->click();
            }
        });
        return added;
    };
    add(Tool::Language, "language", "language", [] { return nativeName(nextLanguage(currentLanguage())); },
        {Qt::Key_F2});
    add(Tool::Settings, "settings", "settings", [] { return Tr::tr("Settings"); })->showPictureOnly();
    add(Tool::Sound, "sound", "sound", [] { return Tr::tr("Sound"); })->showPictureOnly();
    add(Tool::Players, "players", "players", [] { return Tr::tr("Players"); }, {Qt::Key_F3})
        ->showPictureOnly();
    add(Tool::Open, "open", "saved", [] { return Tr::tr("Open a game"); });
    add(Tool::Pause, "pause", "pause", [] { return Tr::tr("Pause"); })->showPictureOnly();
    add(Tool::Save, "save", "save", [] { return Tr::tr("Save as…"); });
    add(Tool::Log, "log", "log", [] { return Tr::tr("Log"); }, {Qt::Key_F4})->showPictureOnly();
    add(Tool::Rules, "rules", "rules", [] { return Tr::tr("Rules"); }, {Qt::Key_F7});
    add(Tool::Review, "show-review", "review", [] { return Tr::tr("Review"); });
    add(
        Tool::Redo, "redo", "redo", [] { return Tr::tr("Redo"); },
        withControl(QKeySequence::Redo, u'Y', u'غ'))
        ->showPictureOnly();
    add(
        Tool::Undo, "undo", "undo", [] { return Tr::tr("Undo"); },
        withControl(QKeySequence::Undo, u'Z', u'ظ'));
    add(Tool::Hint, "hint", "hint", [] { return Tr::tr("Hint"); }, {Qt::Key_F6});
    add(Tool::ShowAgain, "show-again", "again", [] { return Tr::tr("Last showdown"); }, {Qt::Key_F5});
}

void MainBar::showTools(Page place, Offer offer) {
    const bool atTable = place == Page::Table || place == Page::Lesson;
    const bool inReplay = place == Page::Replay;
    homeButton()->setVisible(place != Page::Home);
    homeButton()->setLabel([inReplay] { return inReplay ? Tr::tr("Close") : Tr::tr("Home"); });
    homeButton()->setPicture(inReplay ? "icon-back" : "icon-home");
    button(Tool::Players)->setVisible(place == Page::Table || place == Page::Home);
    button(Tool::Open)->setVisible(place == Page::Home);
    button(Tool::Pause)->setVisible(atTable);
    button(Tool::Save)->setVisible(inReplay);
    button(Tool::Log)->setVisible(atTable || inReplay);
    button(Tool::Rules)->setVisible(atTable || place == Page::Home);
    button(Tool::Review)->setVisible(inReplay);
    button(Tool::Hint)->setUsable(offer.canHint);
    button(Tool::Hint)->setVisible(offer.hasHint);
    button(Tool::Undo)->setUsable(offer.canUndo);
    button(Tool::Undo)->setVisible(offer.hasUndo);
    button(Tool::Redo)->setUsable(offer.canRedo);
    button(Tool::Redo)->setVisible(offer.hasUndo);
    button(Tool::ShowAgain)->setVisible(offer.canShowAgain);
    arrange();
}

void MainBar::setMuted(bool isMuted) const {
    button(Tool::Sound)->setPicture(isMuted ? "icon-muted" : "icon-sound");
}

void MainBar::addShortcut(const QList<QKeySequence>& keys, const std::function<void()>& action) {
    auto* shortcut = new QShortcut(window());
    shortcut->setKeys(keys);
    shortcut->setAutoRepeat(false);
    const auto press = [this, action] {
        noteKeyboardInUse(*this);
        action();
    };
    connect(shortcut, &QShortcut::activated, this, press);
    connect(shortcut, &QShortcut::activatedAmbiguously, this,
            press); // with two layouts, one key can match twice
}

} // namespace gavestan
