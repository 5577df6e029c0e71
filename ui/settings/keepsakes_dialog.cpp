#include "ui/settings/keepsakes_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/carpet_screen.h"
#include "ui/kit/shapes.h"
#include "ui/setup/option_tile.h"

#include <QButtonGroup>

namespace gavestan {

void drawKeepsake(QPainter& painter, const QRectF& box, const Keepsake& keepsake) {
    const auto* carpet = std::get_if<Carpet>(&keepsake);
    if (carpet == nullptr) {
        drawArtWithin(painter, box, artOf(std::get<CardBack>(keepsake)));
        return;
    }
    const QRectF rug = fitted(grown(box, -box.width() / 14), artOf(*carpet));
    const qreal hem = rug.width() / 14;
    painter.setPen(QPen(colour::ivory, hem / 3, Qt::SolidLine, Qt::RoundCap));
    for (int tassel = 0; tassel < 10; ++tassel) {
        const qreal y = rug.top() + rug.height() * (tassel + 0.5) / 10;
        painter.drawLine(QLineF(rug.left() - hem * 0.8, y, rug.right() + hem * 0.8, y));
    }
    drawArt(painter, rug, artOf(*carpet));
    fillRounded(painter, rug, 2, Qt::transparent, QPen(colour::ink, hem / 3));
    fillRounded(painter, grown(rug, -hem), 2, Qt::transparent, QPen(colour::saffron, hem / 3));
    fillPolygon(painter, star(rug.center(), hem * 2.4, 8, 0.72), colour::saffron);
    fillPolygon(painter, star(rug.center(), hem * 1.2, 8, 0.72), matOn(*carpet));
}

void useKeepsake(Settings& settings, const Keepsake& keepsake) {
    if (const auto* carpet = std::get_if<Carpet>(&keepsake)) {
        settings.set(&Preferences::carpet, std::optional(*carpet));
    } else {
        settings.set(&Preferences::cardBack, std::get<CardBack>(keepsake));
    }
}

KeepsakesDialog::KeepsakesDialog(Settings& settings, std::vector<Keepsake> won, QWidget* parent)
    : Dialog([] { return Tr::tr("Carpets and card backs"); }, {740, 620}, parent),
      m_settings(settings),
      m_won(std::move(won)) {
    const Preferences& now = settings.preferences();
    put(makeLabel([] { return Tr::tr("Each place of the Journey gives one."); }, {20, colour::quietInk},
                  this),
        {24, 72, 692, 30});
    addRow(
        106, [] { return Tr::tr("Carpet"); }, Carpet::Madder, now.carpet,
        [&settings] { settings.set(&Preferences::carpet, std::optional<Carpet>()); });
    addRow(
        318, [] { return Tr::tr("Card back"); }, CardBack::Usual,
        now.cardBack == CardBack::Usual ? std::nullopt : std::optional(now.cardBack),
        [&settings] { useKeepsake(settings, CardBack::Usual); });
    addButtonRow({{"done", [] { return Tr::tr("Done"); }, "choice-done"}});
}

void KeepsakesDialog::addRow(qreal top, const Phrase& heading, const Keepsake& usual,
                             const std::optional<Keepsake>& chosen, const std::function<void()>& useUsual) {
    put(makeLabel(heading, {24, colour::ink, Align::Start}, this), {28, top, 684, 38});
    auto* tiles = new QButtonGroup(this);
    const auto addTile = [&](const Keepsake& keepsake, const Phrase& label, bool isWon,
                             const std::function<void()>& use) {
        const auto draw = [=](QPainter& painter, const MatFrame& at, const QColor& words) {
            drawKeepsake(painter, at(10, 10, at.width() - 20, at.height() - 50), keepsake);
            if (!isWon) {
                fillRounded(painter, at.mat, 14, QColor(30, 20, 32, 130));
                drawArt(painter, middleOf(at(0, 0, at.width(), at.height() - 30), {52, 52}), "lock");
            }
            drawText(painter, at(4, at.height() - 38, at.width() - 8, 34), label(), {21, words});
        };
        const QString name = std::visit([](auto style) { return artOf(style); }, keepsake);
        auto* tile = put(new OptionTile(name, label, draw, this),
                         {20 + 175 * static_cast<qreal>(tiles->buttons().size()), top + 38, 175, 168});
        tile->setDescription(heading);
        tile->setChecked(keepsake == chosen.value_or(usual));
        tile->setUsable(isWon);
        tiles->addButton(tile);
        connect(tile, &OptionTile::clicked, this, use);
    };
    addTile(usual, [] { return Tr::tr("Usual"); }, true, useUsual);
    for (const Place& place : story().places) {
        if (place.keepsake.index() == usual.index()) {
            addTile(place.keepsake, place.name, std::ranges::count(m_won, place.keepsake) > 0,
                    [this, &place] { useKeepsake(m_settings, place.keepsake); });
        }
    }
}

} // namespace gavestan
