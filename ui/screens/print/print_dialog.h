#pragma once

#include "ui/kit/form_dialog.h"
#include "ui/screens/print/print_order.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// Chooses a game to print, shows its first pages, and saves it as a PDF.
class PrintDialog : public FormDialog {
    Q_OBJECT

public:
    /// It starts at the set-up's game, and prints each game with the rules that it has there.
    PrintDialog(const Shell& shell, SetUp setUp, QWidget* parent);

private:
    RadioRow gameOptions();
    RadioRow languageOptions();
    void drawPreview(QPainter& painter, const QRectF& bounds) const;

    template <class Value>
    void set(Value PrintOrder::* part, Value value) {
        m_order.*part = value;
        m_order.rules = m_setUp.rulesOf(*m_order.kind);
        m_preview->redraw();
    }

    SetUp m_setUp;
    PrintOrder m_order;
    CachedDrawing* m_preview;
};

} // namespace gavestan
