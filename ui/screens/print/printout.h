#pragma once

#include "ui/screens/print/card_sheet.h"

namespace gavestan {

/// A game to print and play: the leaflet, and then the sheets of cards. Every second page is the back of a
/// sheet.
class Printout {
public:
    explicit Printout(PrintOrder order);

    int pageCount() const { return 2 * (1 + static_cast<int>(m_sheets.size())); }
    /// In the units of paper.
    QSizeF pageSize() const;
    void drawPage(QPainter& painter, int number) const;
    QString title() const;
    QByteArray pdf() const;

private:
    PrintOrder m_order;
    std::vector<CardSheet> m_sheets;
};

} // namespace gavestan
