#include "ui/settings/help_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/present/table_layout.h"

namespace gavestan {
namespace {

struct KeyUse {
    /// As printed on the keys, which is the same in every language.
    QStringList caps;
    Phrase use;
};

/// The keys that are not commands, since what they do depends on the focus.
std::vector<KeyUse> playingKeys(const QString& enter) {
    return {{{"Tab", "Arrows"}, [] { return Tr::tr("Highlight a card or a button"); }},
            {{enter, "Space"}, [] { return Tr::tr("Press what is highlighted, or skip an animation"); }},
            {{"1", "2", "3", "4"}, [] { return Tr::tr("Choose the first, second, third or fourth card"); }},
            {{"0"}, [] { return Tr::tr("Put the chosen cards back, ready to pass"); }},
            {{"Esc"}, [] { return Tr::tr("Close a window, or pause"); }}};
}

void drawKeyUse(QPainter& painter, const QRectF& row, const KeyUse& key, qreal indent) {
    const MatFrame at{row, readingDirection()};
    qreal x = 0;
    for (const QString& cap : key.caps) {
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
    drawText(painter, at(indent, 0, row.width() - indent, row.height()), key.use(),
             {21, colour::ink, Align::Start});
}

} // namespace

HelpDialog::HelpDialog(const Actions& actions, QWidget* parent)
    : Dialog([] { return Tr::tr("Help"); }, {820, 660}, parent) {
    put(makeLabel(
            [] {
                return Tr::tr(
                    "Tap any card to learn what it does. Hint suggests a move, and the rules are in the menu.");
            },
            {21, colour::quietInk}, this),
        {30, 70, 760, 56});

    std::vector<KeyUse> keys = playingKeys(actions[Command::Help]->hasMacKeys() ? "Return" : "Enter");
    const auto wideRows = static_cast<int>(keys.size()); // the commands say little, and go in two columns
    for (const Action* action : actions.all()) {
        if (!action->shortcut().isEmpty()) {
            keys.push_back({{action->keyName()}, [action] { return action->purpose(); }});
        }
    }
    const int narrowRows = (static_cast<int>(keys.size()) - wideRows + 1) / 2;
    int place = 0;
    for (const KeyUse& key : keys) {
        const bool isWide = place < wideRows;
        const int column = isWide ? 0 : (place - wideRows) / narrowRows;
        const QRectF row(30 + 410 * column, 128 + 37 * (place++ - column * narrowRows),
                         isWide ? 760 : 410 - 60 * column, 37);
        const qreal indent = column == 0 ? 206 : 120;
        put(new CachedDrawing(
                [=](QPainter& painter, const QRectF& bounds) { drawKeyUse(painter, bounds, key, indent); },
                this),
            row)
            ->setAccessibleText({QAccessible::StaticText, [key] { return key.caps.join(u' '); }, key.use});
    }
    addButtonRow({{"done", [] { return Tr::tr("OK"); }, "choice-done"}});
}

} // namespace gavestan
