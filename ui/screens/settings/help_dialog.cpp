#include "ui/screens/settings/help_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/present/table_layout.h"

#include <QCoreApplication>

namespace gavestan {
namespace {

struct KeyUse {
    /// As printed on the keys, which is the same in every language.
    QStringList caps;
    Phrase use;
};

/// The keys that are not commands, since what they do depends on the focus.
std::vector<KeyUse> playingKeys(const QString& enter) {
    return {{{"Tab", "Arrows"}, Tr::phrase("Highlight a card or a button")},
            {{enter, "Space"}, Tr::phrase("Press what is highlighted, or skip an animation")},
            {{"1", "2", "3", "4"}, Tr::phrase("Choose the first, second, third or fourth card")},
            {{"0"}, Tr::phrase("Put the chosen cards back, ready to pass")},
            {{"Esc"}, Tr::phrase("Close a window, or pause")}};
}

void drawCaps(QPainter& painter, const QRectF& row, const QStringList& caps) {
    const MatLayout at{row, readingDirection()};
    qreal x = 0;
    for (const QString& cap : caps) {
        const bool isPicture = cap == "Arrows"; // the fonts have no arrows
        const qreal width = isPicture ? 112 : std::max(40.0, textWidth(cap, 21) + 24);
        const QRectF face = at(x + 2, 3, width, row.height() - 6);
        fillRounded(painter, face, 7, Qt::white, QPen(colour::ink, 2));
        if (isPicture) {
            drawArt(painter, {face.center() - QPointF(48, 12), QSizeF(96, 24)}, "arrow-keys");
        } else {
            drawText(painter, face, isolated(cap), {21, colour::ink});
        }
        x += width + 6;
    }
}

} // namespace

QuestionDialog::Content aboutGavestan() {
    const Phrase words = [] {
        // In Latin digits, since a Persian 0 is lost among the dots.
        return Tr::tr("Version %1").arg(isolated(QCoreApplication::applicationVersion())) + u'\n' +
               Tr::tr(
                   "Gavestan is free software, under the MIT licence. It uses Qt and libqrencode, under the LGPL, Boost, libsodium and TweetNaCl.js, under their own licences, and the font Vazirmatn, under the Open Font License.");
    };
    return {.title = Tr::phrase("About Gavestan"), .message = words, .art = "app-icon"};
}

HelpDialog::HelpDialog(const Actions& actions, QWidget* parent) : Dialog(Tr::phrase("Help"), 860, parent) {
    Label* tips = addLabel(
        Tr::phrase(
            "Tap any card to learn what it does. Hint suggests a move, and the rules are in the menu."),
        {21, colour::quietInk});
    struct Line {
        QWidget* caps = nullptr;
        Label* use = nullptr;
    };
    const auto add = [this](const KeyUse& key) {
        auto* caps = new CachedDrawing(
            [key](QPainter& painter, const QRectF& bounds) { drawCaps(painter, bounds, key.caps); }, this);
        Label* use = addLabel(key.use, {21, colour::ink, Align::Start});
        use->setAccessibleText({QAccessible::StaticText, [key] { return key.caps.join(u' '); }, key.use});
        return Line{caps, use};
    };
    std::vector<Line> playing;
    std::ranges::transform(playingKeys(actions[Command::Help]->hasMacKeys() ? "Return" : "Enter"),
                           std::back_inserter(playing), add);
    std::vector<Line> commands;
    for (const Action* action : actions.all()) {
        if (!action->shortcut().isEmpty()) {
            commands.push_back(add({{action->keyName()}, [action] { return action->purpose(); }}));
        }
    }
    const auto linesOf = [](const std::vector<Line>& lines, qreal capsWidth, int columns) {
        lay::Items items;
        for (const Line& line : lines) {
            items.push_back(lay::row({{lay::box(line.caps, {capsWidth, 37}), 0}, {lay::words(line.use)}}, 4));
        }
        return lay::grid(items, columns);
    };
    // The commands say little, and go in two columns.
    setBody([=](qreal /*width*/) {
        return lay::column({lay::words(tips), linesOf(playing, 206, 1), linesOf(commands, 120, 2)});
    });
    addButtonRow({ok()});
}

} // namespace gavestan
