#include "ui/screens/settings/rewards_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/carpet_screen.h"
#include "ui/kit/shapes.h"
#include "ui/parts/option_tile.h"
#include "ui/parts/rewards.h"

#include <QButtonGroup>

namespace gavestan {

RewardsDialog::RewardsDialog(Settings& settings, std::vector<Reward> won, QWidget* parent)
    : Dialog(Tr::phrase("Carpets and card backs"), 740, parent), m_settings(settings), m_won(std::move(won)) {
    const Preferences& now = settings.preferences();
    Label* note = addLabel(Tr::phrase("Each place of the Journey gives one."), {20, colour::quietInk});
    setBody([this, note](qreal /*width*/) {
        lay::Items items{lay::words(note)};
        for (const auto& [heading, tiles] : std::as_const(m_rows)) {
            items.insert(items.end(),
                         {lay::words(heading), lay::grid(lay::strips(tiles->buttons(), 168), 4)});
        }
        return lay::column(items);
    });
    addRow(Tr::phrase("Carpet"), Carpet::Madder, now.carpet,
           [&settings] { settings.set(&Preferences::carpet, std::optional<Carpet>()); });
    addRow(Tr::phrase("Card back"), CardBack::Usual,
           now.cardBack == CardBack::Usual ? std::nullopt : std::optional(now.cardBack),
           [&settings] { useReward(settings, CardBack::Usual); });
    addButtonRow({done()});
}

void RewardsDialog::addRow(const Phrase& heading, const Reward& usual, const std::optional<Reward>& chosen,
                           const std::function<void()>& useUsual) {
    QButtonGroup* tiles =
        m_rows.emplaceBack(addLabel(heading, {24, colour::ink, Align::Start}), new QButtonGroup(this)).second;
    const auto addTile = [&](const Reward& reward, const Phrase& label, bool isWon,
                             const std::function<void()>& use) {
        const auto draw = [=](QPainter& painter, const MatLayout& at, const QColor& words) {
            drawReward(painter, at(10, 10, at.width() - 20, at.height() - 50), reward);
            if (!isWon) {
                fillRounded(painter, at.mat, 14, QColor(30, 20, 32, 130));
                drawArt(painter, middleOf(at(0, 0, at.width(), at.height() - 30), {52, 52}), "lock");
            }
            drawText(painter, at(4, at.height() - 38, at.width() - 8, 34), label(), {21, words});
        };
        const QString name = std::visit([](auto style) { return artOf(style); }, reward);
        auto* tile = new OptionTile(name, label, draw, this);
        tile->setDescription(heading);
        tile->setChecked(reward == chosen.value_or(usual));
        tile->setUsable(isWon);
        tiles->addButton(tile);
        connect(tile, &OptionTile::clicked, this, use);
    };
    addTile(usual, Tr::phrase("Usual"), true, useUsual);
    for (const Place& place : story().places) {
        if (place.reward.index() == usual.index()) {
            addTile(place.reward, place.name, std::ranges::count(m_won, place.reward) > 0,
                    [this, &place] { useReward(m_settings, place.reward); });
        }
    }
}

} // namespace gavestan
