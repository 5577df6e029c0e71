#include "ui/shell/actions.h"

#include "ui/kit/keys.h"

namespace gavestan {
namespace {

Action::Description describe(Command command) {
    using enum Action::Scope;
    using enum Action::BarLook;
    switch (command) {
    case Command::Keys: return {"keys", [] { return Tr::tr("Keys"); }, Window, None, {}, {Qt::Key_F1}};
    case Command::Language:
        return {"language",
                [] { return nativeName(nextLanguage(currentLanguage())); },
                Window,
                PictureAndWords,
                "icon-language",
                {Qt::Key_F2},
                [] { return Tr::tr("The table's language"); }};
    case Command::Players:
        return {"players", [] { return Tr::tr("Players"); }, Screen, Picture, "icon-players", {Qt::Key_F3}};
    case Command::Log:
        return {"log", [] { return Tr::tr("Log"); }, Screen, Picture, "icon-log", {Qt::Key_F4}};
    case Command::LastShowdown:
        return {"show-again", [] { return Tr::tr("Last showdown"); }, Screen, PictureAndWords, "icon-again",
                {Qt::Key_F5}};
    case Command::Hint:
        return {"hint", [] { return Tr::tr("Hint"); }, Screen, PictureAndWords, "icon-hint", {Qt::Key_F6}};
    case Command::Rules:
        return {"rules", [] { return Tr::tr("Rules"); }, Screen, PictureAndWords, "icon-rules", {Qt::Key_F7}};
    case Command::FullScreen:
        return {"full-screen", [] { return Tr::tr("Full screen"); }, Window, None, {}, {Qt::Key_F11}};
    case Command::Undo:
        return {"undo",      [] { return Tr::tr("Undo"); },
                Screen,      PictureAndWords,
                "icon-undo", withControl(QKeySequence::Undo, u'Z', u'ظ')};
    case Command::Redo:
        return {"redo",      [] { return Tr::tr("Redo"); },
                Screen,      Picture,
                "icon-redo", withControl(QKeySequence::Redo, u'Y', u'غ')};
    case Command::SaveAs:
        return {"save",
                [] { return Tr::tr("Save as…"); },
                Screen,
                PictureAndWords,
                "icon-save",
                withControl(QKeySequence::Save, u'S', u'س'),
                [] { return Tr::tr("Save the game"); }};
    case Command::OpenFile:
        return {"open-file",
                [] { return Tr::tr("Open a file…"); },
                Window,
                None,
                {},
                withControl(QKeySequence::Open, u'O', u'خ'),
                [] { return Tr::tr("Open a game"); }};
    case Command::Home: return {"home", [] { return Tr::tr("Home"); }, Screen, PictureAndWords, "icon-home"};
    case Command::Close:
        return {"close", [] { return Tr::tr("Close"); }, Screen, PictureAndWords, "icon-back"};
    case Command::Settings:
        return {"settings", [] { return Tr::tr("Settings"); }, Window, Picture, "icon-settings", {},
                {},         QAction::PreferencesRole};
    case Command::Sound: return {"sound", [] { return Tr::tr("Sound"); }, Window, Picture, "icon-sound"};
    case Command::OpenGame:
        return {"open", [] { return Tr::tr("Open a game"); }, Screen, PictureAndWords, "icon-saved"};
    case Command::Pause: return {"pause", [] { return Tr::tr("Pause"); }, Screen, Picture, "icon-pause"};
    case Command::Review:
        return {"show-review", [] { return Tr::tr("Review"); }, Screen, PictureAndWords, "icon-review"};
    case Command::About:
        return {"about", [] { return Tr::tr("About"); }, Window, None, {}, {}, {}, QAction::AboutRole};
    case Command::Quit: break;
    }
    return {"quit", [] { return Tr::tr("Quit"); }, Window, None, {}, {}, {}, QAction::QuitRole};
}

} // namespace

Action::Action(Description description, QWidget& window)
    : QAction(description.label(), &window), m_description(std::move(description)), m_window(window) {
    setObjectName(m_description.name);
    setShortcuts(m_description.keys);
    setAutoRepeat(false);
    setMenuRole(m_description.menuRole);
    window.addAction(this);
    window.installEventFilter(this);
}

void Action::setArt(const QString& art) {
    m_description.art = art;
    emit changed();
}

void Action::useMacKeys(const QList<QKeySequence>& keys) {
    m_keyFormat = QKeySequence::NativeText;
    if (!keys.isEmpty()) {
        setShortcuts(keys);
    }
}

void Action::setOffer(const std::optional<CommandOffer>& offer) {
    setVisible(offer.has_value());
    if (offer) {
        setEnabled(offer->isEnabled);
        if (std::exchange(m_reach, offer->reach) != offer->reach) {
            emit changed();
        }
    }
}

bool Action::event(QEvent* event) {
    if (event->type() != QEvent::Shortcut) {
        return QAction::event(event);
    }
    // With two keyboard layouts one key can match twice, which Qt would refuse as ambiguous.
    noteKeyboardInUse(m_window);
    trigger();
    return true;
}

bool Action::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        setText(m_description.label());
    }
    return false;
}

Actions::Actions(QWidget& window) {
    for (int number = 0; number <= static_cast<int>(Command::Quit); ++number) {
        const auto command = static_cast<Command>(number);
        connect(m_all.emplaceBack(new Action(describe(command), window)), &QAction::triggered, this,
                [this, command] { emit triggered(command); });
    }
}

void Actions::offer(const QList<CommandOffer>& offers) {
    for (qsizetype number = 0; number < m_all.size(); ++number) {
        const auto offer = std::ranges::find(offers, static_cast<Command>(number), &CommandOffer::command);
        if (m_all[number]->description().scope == Action::Scope::Screen) {
            m_all[number]->setOffer(offer == offers.end() ? std::nullopt : std::optional(*offer));
        }
    }
}

} // namespace gavestan
