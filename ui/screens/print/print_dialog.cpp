#include "ui/screens/print/print_dialog.h"

#include "ui/kit/shapes.h"
#include "ui/present/game_ui.h"
#include "ui/screens/print/boxed_game.h"
#include "ui/screens/print/printout.h"

#include <QDesktopServices>
#include <QTimeZone>
#include <QUrl>

namespace gavestan {
namespace {

/// By the clock, since computers everywhere are set to American English.
Paper usualPaper() {
    const QLocale::Territory country = QTimeZone::systemTimeZone().territory();
    return country == QLocale::UnitedStates || country == QLocale::Canada ? Paper::Letter : Paper::A4;
}

QString summaryOf(const PrintOrder& order) {
    return Tr::tr("%Ln sheet(s), printed on both sides", nullptr, Printout(order).pageCount() / 2) +
           Tr::tr("; ") + BoxedGame(*order.kind, order.rules).rulesName();
}

/// It stays open, since its advice is needed in the other program.
void tellHowToPrint(DialogStack& dialogs, const QString& path) {
    const auto open = [&dialogs, path] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path))) {
            dialogs.tell(Tr::phrase("The file is saved"),
                         Tr::phrase("No program on this computer opens PDF files."));
        }
    };
    dialogs.ask(
        {Tr::phrase("Ready to print"),
         Tr::phrase("Open the file, and print it on both sides at actual size, turning on the long edge."),
         {{"open-pdf", Tr::phrase("Open"), "choice-open", open, Dialog::Then::StayOpen}, Dialog::done()}});
}

void savePrintout(const Shell& shell, const Printout& printout) {
    shell.picker.askWhereToExport({.title = Tr::tr("Print and play"),
                                   .name = printout.title(),
                                   .type = {Tr::tr("PDF documents"), ".pdf"},
                                   .content = printout.pdf(),
                                   .then = std::bind_front(tellHowToPrint, std::ref(shell.dialogs))});
}

} // namespace

PrintDialog::PrintDialog(const Shell& shell, SetUp setUp, QWidget* parent)
    : FormDialog(Tr::phrase("Print and play"), 780, parent),
      m_setUp(std::move(setUp)),
      m_order{&m_setUp.game(), m_setUp.rulesOf(m_setUp.game()), currentLanguage(), usualPaper()},
      m_preview(new CachedDrawing(std::bind_front(&PrintDialog::drawPreview, this), this)) {
    m_preview->setAccessibleText({QAccessible::StaticText, [this] { return summaryOf(m_order); }});
    m_preview->setObjectName("preview");
    setBanner([this](qreal /*width*/) { return lay::strip(m_preview, 280); });
    addRow(Tr::phrase("Game"), {}, {gameOptions()});
    addRow(Tr::phrase("Language"), {}, {languageOptions()});
    addRow(Tr::phrase("Paper"), {},
           {{.name = "paper",
             .labels = {Tr::phrase("A4"), Tr::phrase("US Letter")},
             .chosen = static_cast<int>(m_order.paper),
             .choose = [this](int paper) { set(&PrintOrder::paper, static_cast<Paper>(paper)); }}});
    addRow(Tr::phrase("Save ink"), {}, {switchOptions("save-ink", false, [this](bool isOn) {
               set(&PrintOrder::ink, isOn ? Ink::Saving : Ink::Full);
           })});
    addButtonRow({{"save-pdf", Tr::phrase("Save a PDF"), "choice-save",
                   [&shell, this] { savePrintout(shell, Printout(m_order)); }, Then::StayOpen},
                  {"done", Tr::phrase("Close"), "choice-cancel"}});
}

Dialog::RadioRow PrintDialog::gameOptions() {
    RadioRow options{.name = "print-game", .choose = [this](int game) {
                         set(&PrintOrder::kind, &allGameUis().at(static_cast<std::size_t>(game)).kind);
                     }};
    for (const GameUi& game : allGameUis()) {
        if (&game.kind == m_order.kind) {
            options.chosen = static_cast<int>(options.labels.size());
        }
        options.labels.emplace_back([&game] { return game.wording.title(); });
    }
    return options;
}

Dialog::RadioRow PrintDialog::languageOptions() {
    RadioRow options{
        .name = "print-language",
        .chosen = static_cast<int>(m_order.language),
        .choose = [this](int language) { set(&PrintOrder::language, static_cast<Language>(language)); }};
    addLanguageLabels(options);
    return options;
}

void PrintDialog::drawPreview(QPainter& painter, const QRectF& bounds) const {
    QRectF room = bounds;
    fillRounded(painter, room, 14, colour::tile);
    drawText(painter, takeBottom(room, 42, 0), summaryOf(m_order), {19, colour::ivory});
    const Printout printout(m_order);
    const int pages = std::min(4, printout.pageCount());
    const MatLayout row{room.adjusted(8, 12, -8, 0), readingDirection()};
    for (int page = 0; page < pages; ++page) {
        const QRectF slot = row(page * row.width() / pages + 5, 0, row.width() / pages - 10, row.height());
        const QRectF sheet = middleOf(slot, printout.pageSize().scaled(slot.size(), Qt::KeepAspectRatio));
        const PainterState state(painter);
        painter.fillRect(sheet, Qt::white);
        painter.setClipRect(sheet);
        painter.translate(sheet.topLeft());
        painter.scale(sheet.width() / printout.pageSize().width(),
                      sheet.height() / printout.pageSize().height());
        printout.drawPage(painter, page);
    }
}

} // namespace gavestan
