#include "ui/parts/rules_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/present/game_wording.h"
#include "ui/present/weather_wording.h"
#include "ui/table/day_plate.h"
#include "ui/table/illustrations.h"

namespace gavestan {
namespace {

qreal illustrationWidth(qreal tileWidth) {
    return std::min(190.0, tileWidth * 0.28);
}

void drawRule(QPainter& painter, const QRectF& bounds, int number, const IllustratedRule& rule) {
    const MatLayout at{grown(bounds, -4), readingDirection()};
    fillRounded(painter, at.mat, 14, colour::tile);
    const qreal illustration = illustrationWidth(at.width());
    drawIllustration(painter, at(26, 10, illustration, at.mat.height() - 20), rule.illustration);
    drawText(painter, at(illustration + 38, 4, at.mat.width() - illustration - 48, at.mat.height() - 8),
             rule.words, {21, colour::ivory, Align::Start});
    drawBadge(painter, at(-2, -2, 32, 32), number);
}

} // namespace

RulesDialog::RulesDialog(const GameUi& game, const Options& options, const Players& players, bool hasWeather,
                         QWidget* parent)
    : Dialog(
          [&game, options, seatCount = players.seatCount()] {
              return Tr::tr("%1: %2").arg(game.wording.title(), rulesInWords(game.kind, options, seatCount));
          },
          1220, parent) {
    addRules([&book = game.rulebook, options, sides = players.sides()] {
        return sides.empty() ? book.rules(options) : book.rulesInSides(options, sides);
    });
    addOrigins(game.rulebook);
    RadioRow pages{.name = "page",
                   .labels = {Tr::phrase("How to play"), Tr::phrase("Booklet and Family")},
                   .choose = [this](int page) { showPage(page); }};
    if (players.headStart() != HeadStart()) {
        addHeadStarts(game.rulebook, players);
        pages.labels.emplace_back(Tr::phrase("Head starts"));
    }
    if (hasWeather) {
        addWeather(game.rulebook, options);
        pages.labels.emplace_back(Tr::phrase("Weather"));
    }
    const QList<Button*> tabs = addRadios(Tr::phrase("Rules"), pages);
    Button* close = addButton(ok(), Button::Look::Main);
    setFirstFocus(close);
    setBody([=, this](qreal width) {
        lay::Item tabsRow = lay::grid(lay::strips(tabs, 62), static_cast<int>(tabs.size()), 2);
        return lay::column({pageIn(width), lay::row({{tabsRow}, {lay::box(close, {190, 66}), 0}},
                                                    isUpright() || tabs.size() > 3 ? 12 : qRound(width / 6))},
                           8);
    });
    showPage(0);
}

void RulesDialog::addRules(const std::function<std::vector<IllustratedRule>()>& rules) {
    m_pages.push_back({{}, true});
    const std::size_t count = rules().size();
    for (std::size_t number = 0; number < count; ++number) {
        const auto rule = [rules, number] { return rules().at(number); };
        auto* drawing = new CachedDrawing(
            [=](QPainter& painter, const QRectF& bounds) {
                drawRule(painter, bounds, static_cast<int>(number) + 1, rule());
            },
            this);
        drawing->setAccessibleText({QAccessible::StaticText, [rule] { return rule().words; }});
        m_pages.back().tiles.push_back(
            {drawing, [rule](qreal width) {
                 return textHeight(rule().words, 21, width - illustrationWidth(width) - 58) + 18;
             }});
    }
}

void RulesDialog::addWeather(const Rulebook& book, const Options& options) {
    m_pages.push_back({{}, true});
    for (const Weather weather : allWeathers) {
        const auto rule = [&book, options, weather] { return book.dayRule(weather, options); };
        auto* drawing = new CachedDrawing(
            [=](QPainter& painter, const QRectF& bounds) {
                drawDayInFull(painter, grown(bounds, -4), weather, rule());
            },
            this);
        drawing->setAccessibleText({QAccessible::StaticText, [weather] { return weatherName(weather); },
                                    [rule] { return rule().words; }});
        m_pages.back().tiles.push_back(
            {drawing, [rule](qreal width) { return heightOfDayInFull(width - 8, rule()) + 8; }});
    }
    Label* week = addLabel([&book] { return book.explainWeek(); }, {21, colour::ink});
    m_pages.back().tiles.push_back({week, [week](qreal width) { return week->heightFor(width); }});
}

void RulesDialog::addOrigins(const Rulebook& book) {
    m_pages.emplace_back();
    const auto add = [&](const QString& art, const Phrase& heading, QString RuleOrigins::* part) {
        addSection({[art](QPainter& painter, const QRectF& place) { drawArt(painter, place, art); }, heading,
                    [&book, part] { return book.origins().*part; }});
    };
    add("rules-booklet", Tr::phrase("What the booklet says"), &RuleOrigins::booklet);
    add("rules-house", Tr::phrase("What we had to decide"), &RuleOrigins::rulings);
    add("rules-family", Tr::phrase("What Family adds, and why"), &RuleOrigins::family);
}

void RulesDialog::addHeadStarts(const Rulebook& book, const Players& players) {
    m_pages.emplace_back();
    for (const Clovers clovers : std::span(allClovers).subspan(1)) {
        Seats holders;
        std::ranges::copy_if(allSeats(players.seatCount()), std::back_inserter(holders),
                             [&](Seat seat) { return players[seat].clovers == clovers; });
        addSection({[clovers](QPainter& painter, const QRectF& place) {
                        drawClovers(painter, place.center(), 50, clovers);
                    },
                    [=] {
                        return holders.empty() ? cloversInWords(clovers)
                                               : Tr::tr("%1: %2").arg(cloversInWords(clovers),
                                                                      playerNames(players, holders));
                    },
                    [&book, clovers, seatCount = players.seatCount()] {
                        return book.headStart(clovers, seatCount);
                    }});
    }
}

void RulesDialog::addSection(const Section& section) {
    const auto draw = [=](QPainter& painter, const QRectF& bounds) {
        const MatLayout at{grown(bounds, -4), readingDirection()};
        fillRounded(painter, at.mat, 14, colour::tile);
        section.illustration(painter, at(24, at.height() / 2 - 50, 100, 100));
        drawText(painter, at(148, 8, at.width() - 164, 40), section.heading(),
                 {26, colour::saffron, Align::Start});
        drawText(painter, at(148, 48, at.width() - 164, at.height() - 54), section.words(),
                 {22, colour::ivory, Align::Start});
    };
    auto* drawing = new CachedDrawing(draw, this);
    drawing->setAccessibleText({QAccessible::StaticText, section.heading, section.words});
    m_pages.back().tiles.push_back({drawing, [words = section.words](qreal width) {
                                        return textHeight(words(), 22, width - 174) + 64;
                                    }});
}

void RulesDialog::showPage(int page) {
    m_page = page;
    for (int number = 0; const Page& each : m_pages) {
        for (const Tile& tile : each.tiles) {
            tile.drawing->setVisible(number == page);
        }
        ++number;
    }
    arrange();
}

/// The pages are of one height unless their words need more, so that the tabs keep their place.
lay::Item RulesDialog::pageIn(qreal width) const {
    const std::vector<Tile>& tiles = m_pages.at(m_page).tiles;
    const int columns = m_pages.at(m_page).hasTwoColumns && width > 900 ? 2 : 1;
    const qreal usualHeight =
        (isUpright() ? 1000 : 496) / std::ceil(static_cast<qreal>(tiles.size()) / columns);
    lay::Items items;
    for (const Tile& tile : tiles) {
        items.push_back(lay::fitted(
            tile.drawing, [=](qreal room) { return std::max(std::floor(usualHeight), tile.height(room)); }));
    }
    return lay::grid(items, columns);
}

} // namespace gavestan
