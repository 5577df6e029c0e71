#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/game_ui.h"

namespace gavestan {

/// The rules in force, in illustration; where they come from; any head starts; and the weather, if there is
/// any.
class RulesDialog : public Dialog {
    Q_OBJECT

public:
    RulesDialog(const GameUi& game, const Options& options, const Players& players, bool hasWeather,
                QWidget* parent);

private:
    struct Section {
        std::function<void(QPainter&, const QRectF&)> illustration;
        Phrase heading;
        Phrase words;
    };

    void addRules(const std::function<std::vector<IllustratedRule>()>& rules);
    void addWeather(const Rulebook& book, const Options& options);
    void addOrigins(const Rulebook& book);
    void addHeadStarts(const Rulebook& book, const Players& players);
    void addSection(const Section& section);
    void showPage(int page);
    lay::Item pageIn(qreal width) const;

    struct Tile {
        QWidget* drawing = nullptr;
        std::function<qreal(qreal width)> height;
    };

    struct Page {
        std::vector<Tile> tiles;
        bool hasTwoColumns = false;
    };

    std::vector<Page> m_pages;
    int m_page = 0;
};

} // namespace gavestan
