#include "ui/shell/actions.h"

#include "ui/kit/keys.h"

#include <QOperatingSystemVersion>

namespace gavestan {
namespace {

QList<QKeySequence> quitKeys() {
    // Windows has no key of its own but Alt+F4, which closes the window.
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows
               ? QList<QKeySequence>{Qt::ALT | Qt::Key_F4}
               : withControl(QKeySequence::Quit, u'Q', u'ض');
}

// NOLINTNEXTLINE(readability-function-size): as one switch, the compiler finds a command that is left out.
Action::Description describe(Command command) {
    using enum Action::Scope;
    using enum Action::Place;
    switch (command) {
    case Command::Home: return {"home", Tr::phrase("Home"), Screen, Bar, "icon-home"};
    case Command::Close: return {"close", Tr::phrase("Close"), Screen, Bar, "icon-back"};
    case Command::Hint: return {"hint", Tr::phrase("Hint"), Screen, Bar, "icon-hint", {Qt::Key_F6}};
    case Command::Undo:
        return {"undo", Tr::phrase("Undo"), Screen,
                Bar,    "icon-undo",        withControl(QKeySequence::Undo, u'Z', u'ظ')};
    case Command::Review: return {"show-review", Tr::phrase("Review"), Screen, Bar, "icon-review"};
    case Command::Menu: return {"menu", Tr::phrase("Menu"), Window, Bar, "icon-menu", {Qt::Key_F9}};
    case Command::Language:
        return {"language",
                [] { return nativeName(nextLanguage(currentLanguage())); },
                Window,
                Bar,
                "icon-language",
                {Qt::Key_F2},
                Tr::phrase("Change the language")};

    case Command::Goals: return {"goals", Tr::phrase("Goals"), Screen, KeysOnly};
    case Command::Rules: return {"rules", Tr::phrase("Rules"), Screen, Menu, "icon-rules", {Qt::Key_F7}};
    case Command::Players:
        return {"players", Tr::phrase("Players"), Screen, Menu, "icon-players", {Qt::Key_F3}};
    case Command::Phones: return {"phones", Tr::phrase("Phones"), Screen, Menu, "icon-phone"};
    case Command::Log: return {"log", Tr::phrase("Log"), Screen, Menu, "icon-log", {Qt::Key_F4}};
    case Command::LastScene:
        return {"show-again", Tr::phrase("Last showdown"), Screen, Menu, "icon-showdown", {Qt::Key_F5}};
    case Command::Redo:
        return {"redo", Tr::phrase("Redo"), Screen,
                Menu,   "icon-redo",        withControl(QKeySequence::Redo, u'Y', u'غ')};
    case Command::Restart: return {"restart", Tr::phrase("Restart"), Screen, Menu, "icon-again"};
    case Command::SaveAs:
        return {"save",
                Tr::phrase("Save as…"),
                Screen,
                Menu,
                "icon-save",
                withControl(QKeySequence::Save, u'S', u'س'),
                Tr::phrase("Save the game")};
    case Command::OpenGame: return {"open", Tr::phrase("Open a game"), Screen, Menu, "icon-saved"};
    case Command::OpenFile:
        return {"open-file",
                Tr::phrase("Open a file…"),
                Window,
                KeysOnly,
                {},
                withControl(QKeySequence::Open, u'O', u'خ'),
                Tr::phrase("Open a game")};

    case Command::Print: return {"print", Tr::phrase("Print and play"), Window, Menu, "icon-print"};
    case Command::Sound: return {"sound", Tr::phrase("Sound"), Window, Menu, "icon-sound"};
    case Command::Settings:
        return {"settings", Tr::phrase("Settings"),  Window, Menu, "icon-settings", {},
                {},         QAction::PreferencesRole};
    case Command::FullScreen:
        return {"full-screen", Tr::phrase("Full screen"), Window, Menu, "icon-full-screen", {Qt::Key_F11}};
    case Command::Help: return {"help", Tr::phrase("Help"), Window, Menu, "icon-help", {Qt::Key_F1}};
    case Command::About:
        return {"about", Tr::phrase("About"), Window, Menu, "icon-about", {}, {}, QAction::AboutRole};
    case Command::Quit: break;
    }
    return {"quit", Tr::phrase("Quit"), Window, Menu, "icon-quit", quitKeys(), {}, QAction::QuitRole};
}

} // namespace

Action::Action(Description description, QWidget& window)
    : QAction(description.label(), &window), m_description(std::move(description)), m_window(window) {
    setObjectName(m_description.name);
    setShortcuts(m_description.keys);
    setAutoRepeat(false);
    setMenuRole(m_description.menuRole);
    connect(this, &QAction::triggered, this, [this] {
        if (const auto run = m_screensHandler) { // a copy, since it may change the offer
            run();
        }
    });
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
    m_screensHandler = offer.value_or(CommandOffer()).run;
    setVisible(offer || m_description.scope == Scope::Window);
    if (offer) {
        setEnabled(offer->isEnabled);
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
        m_all.append(new Action(describe(static_cast<Command>(number)), window));
    }
}

void Actions::offer(const QList<CommandOffer>& offers) {
    for (qsizetype number = 0; number < m_all.size(); ++number) {
        const auto offer = std::ranges::find(offers, static_cast<Command>(number), &CommandOffer::command);
        m_all[number]->setOffer(offer == offers.end() ? std::nullopt : std::optional(*offer));
    }
}

} // namespace gavestan
