#include "ui/screens/print/printout.h"

#include "ui/kit/text.h"
#include "ui/present/game_ui.h"
#include "ui/screens/print/leaflet.h"

#include <QBuffer>
#include <QPdfWriter>

namespace gavestan {
namespace {

QPageSize sizeOf(Paper paper) {
    return {paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter};
}

} // namespace

Printout::Printout(PrintOrder order) : m_order(std::move(order)) {
    const ReaderScope reader({.language = m_order.language});
    m_sheets = CardSheet::sheetsFor(BoxedGame(*m_order.kind, m_order.rules).pieces(), pageSize());
}

QSizeF Printout::pageSize() const {
    constexpr qreal pointsPerInch = 72;
    return QSizeF(sizeOf(m_order.paper).sizePoints()) * paperUnitsPerInch / pointsPerInch;
}

void Printout::drawPage(QPainter& painter, int number) const {
    const ReaderScope reader({.language = m_order.language});
    const PaperPainter paper(painter, m_order.ink);
    const BoxedGame game(*m_order.kind, m_order.rules);
    const auto [sheet, isBack] = std::div(number, 2);
    if (sheet > 0) {
        m_sheets.at(static_cast<std::size_t>(sheet - 1))
            .draw(paper, pageSize(), isBack != 0 ? SheetSide::Back : SheetSide::Front);
    } else if (isBack != 0) {
        drawLeafletInside(paper, pageSize(), game);
    } else {
        drawLeafletOutside(paper, pageSize(), game);
    }
}

QString Printout::title() const {
    const LanguageScope readers(m_order.language);
    return Tr::tr("%1 to print").arg(uiOf(*m_order.kind).wording.title());
}

QByteArray Printout::pdf() const {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter writer(&file);
    writer.setTitle(title());
    writer.setCreator("Gavestan");
    writer.setResolution(paperUnitsPerInch);
    writer.setPageLayout({sizeOf(m_order.paper), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    for (int number = 0; number < pageCount(); ++number) {
        if (number > 0) {
            writer.newPage();
        }
        drawPage(painter, number);
    }
    painter.end();
    return file.data();
}

} // namespace gavestan
