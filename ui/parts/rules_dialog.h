#pragma once

#include "ui/kit/dialog.h"
#include "ui/present/game_ui.h"

namespace gavestan {

/// The rules in force, in illustration; where they come from; and any head starts.
class RulesDialog : public Dialog {
    Q_OBJECT

public:
    RulesDialog(const GameUi& game, const Options& options, const Players& players, QWidget* parent);

private:
    struct Section {
        std::function<void(QPainter&, const QRectF&)> illustration;
        Phrase heading;
        Phrase words;
    };

    void addRules(const Rulebook& book, const Options& options);
    void addOrigins(const Rulebook& book);
    void addHeadStarts(const Rulebook& book, const Players& players);
    void addSection(int page, const Section& section);
    void showPage(int page);
    lay::Item pageIn(qreal width) const;

    struct Tile {
        QWidget* drawing = nullptr;
        std::function<qreal(qreal width)> height;
    };

    std::array<std::vector<Tile>, 3> m_pages;
    int m_page = 0;
};

} // namespace gavestan
