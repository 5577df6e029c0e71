#pragma once

#include "ui/words/phrase.h"

#include <QAction>

#include <array>

namespace gavestan {

/// Everything that a player can ask for from the bar, the menu or a key. The menu lists them in this order.
enum class Command : std::uint8_t {
    Home,
    Close,
    Hint,
    Undo,
    Review,
    Menu,
    Language,
    Goals,
    Rules,
    Players,
    Phones,
    Log,
    LastScene,
    Redo,
    Restart,
    SaveAs,
    OpenGame,
    OpenFile,
    Print,
    Sound,
    Settings,
    FullScreen,
    Help,
    About,
    Quit,
};

/// A command that a screen has, and how it stands just now.
struct CommandOffer {
    Command command{};
    /// Empty if the window's own handler does it all.
    std::function<void()> run{};
    bool isEnabled = true;
};

/// One command, with all that the bar, the menu and the help need to show it.
class Action : public QAction {
    Q_OBJECT

public:
    /// Whether it is there on every screen, or only on those that offer it.
    enum class Scope : std::uint8_t { Window, Screen };
    enum class Place : std::uint8_t { Bar, Menu, KeysOnly };

    struct Description {
        QString name;
        Phrase label;
        Scope scope = Scope::Screen;
        Place place = Place::Menu;
        QString art{};
        QList<QKeySequence> keys{};
        /// What the help says, where the label would not do.
        Phrase purpose{};
        MenuRole menuRole = NoRole;
    };

    Action(Description description, QWidget& window);

    const Description& description() const { return m_description; }
    QString purpose() const {
        return m_description.purpose ? m_description.purpose() : m_description.label();
    }
    /// Its first key, as the keyboard has it. Empty if it has none.
    QString keyName() const { return shortcut().toString(m_keyFormat); }

    bool hasMacKeys() const { return m_keyFormat == QKeySequence::NativeText; }
    void setArt(const QString& art);
    /// Replaces its keys with these, if there are any, and names them as macOS does.
    void useMacKeys(const QList<QKeySequence>& keys);
    void setOffer(const std::optional<CommandOffer>& offer);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Description m_description;
    QWidget& m_window;
    std::function<void()> m_screensHandler;
    /// Off the Mac, the native text translates Ctrl, which no keyboard does.
    QKeySequence::SequenceFormat m_keyFormat = QKeySequence::PortableText;
};

/// The window's commands, each as one `QAction`.
class Actions {
public:
    explicit Actions(QWidget& window);

    Action* operator[](Command command) const { return m_all.at(static_cast<qsizetype>(command)); }
    const QList<Action*>& all() const { return m_all; }

    /// Gives a command its handler for every screen, which runs after any that the screen has.
    void handle(Command command, const QObject* owner, const std::function<void()>& run) const {
        QObject::connect((*this)[command], &QAction::triggered, owner, run);
    }

    /// Makes these the commands of the screen that shows, and takes away those of any other.
    void offer(const QList<CommandOffer>& offers);

private:
    QList<Action*> m_all;
};

} // namespace gavestan
