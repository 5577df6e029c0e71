#pragma once

#include "ui/parts/join_chip.h"
#include "ui/phone/join_sheet.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// The sheet with a code to scan for each chair, and with the other places that a chair can go to.
class JoinDialog : public Dialog {
    Q_OBJECT

public:
    JoinDialog(const Shell& shell, Chairs& chairs, std::optional<Seat> chair, QWidget* parent);

    const JoinSheet& sheet() const { return m_sheet; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// What the middle of the sheet holds.
    enum class Centre : std::uint8_t { Code, Joined, BotsChair, NoNetwork, CannotListen };

    Centre centre() const;
    bool showsHelp() const;
    QString forTheSitter(const Phrase& words) const;
    QString headline() const;
    QString advice() const;

    void addChips();
    void addButtons();
    void drawSitter(QPainter& painter, const QRectF& bounds) const;
    void drawCentre(QPainter& painter, const QRectF& bounds) const;
    void drawAdvice(QPainter& painter, const QRectF& bounds) const;
    void chooseNewcomer();
    lay::Item sheetIn(qreal width) const;
    void refresh();

    const Shell& m_shell;
    JoinSheet m_sheet;
    bool m_wantsHelp = false;

    QWidget* m_emblem = nullptr;
    Label* m_headline = nullptr;
    CachedDrawing* m_sitter = nullptr;
    CachedDrawing* m_centre = nullptr;
    CachedDrawing* m_advice = nullptr;
    Label* m_link = nullptr;
    PerSeat<JoinChip*> m_chips;
    Button* m_done = nullptr;
    Button* m_toScreen = nullptr;
    Button* m_standIn = nullptr;
    Button* m_anotherPhone = nullptr;
    Button* m_newcomer = nullptr;
    Button* m_somebodyElse = nullptr;
    Button* m_help = nullptr;
    Button* m_copy = nullptr;
    Button* m_otherNetwork = nullptr;
};

} // namespace gavestan
