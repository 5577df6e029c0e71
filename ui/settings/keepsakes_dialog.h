#pragma once

#include "core/store/settings.h"
#include "ui/kit/dialog.h"
#include "ui/progress/story.h"

namespace gavestan {

/// A piece of the carpet, or the card.
void drawKeepsake(QPainter& painter, const QRectF& box, const Keepsake& keepsake);
void useKeepsake(Settings& settings, const Keepsake& keepsake);

/// Chooses the table's carpet and the cards' back, from those that the family has won.
class KeepsakesDialog : public Dialog {
    Q_OBJECT

public:
    KeepsakesDialog(Settings& settings, std::vector<Keepsake> won, QWidget* parent);

private:
    /// `usual` is what the first tile shows, and `chosen` is empty if that one is in use.
    void addRow(qreal top, const Phrase& heading, const Keepsake& usual,
                const std::optional<Keepsake>& chosen, const std::function<void()>& useUsual);

    Settings& m_settings;
    std::vector<Keepsake> m_won;
};

} // namespace gavestan
