#pragma once

#include "ui/kit/button.h"
#include "ui/kit/cached_drawing.h"

#include <functional>
#include <vector>

namespace gavestan {

/// A dialog inside the window, in the game's own design. It covers its parent, keeps the focus, and when
/// dismissed gives it back and deletes itself. Escape dismisses it.
class Dialog : public Canvas {
    Q_OBJECT

public:
    /// Buttons of which one is chosen.
    struct RadioRow {
        QString name;
        std::vector<Phrase> labels{};
        /// If given, they stand in for the labels.
        QStringList pictures{};
        int chosen = 0;
        std::function<void(int)> choose{};
    };

    enum class Then : std::uint8_t { Dismiss, StayOpen };

    struct ButtonSpec {
        QString name;
        Phrase label;
        QString picture;
        /// Runs after any dismissal.
        std::function<void()> run{};
        Then then = Then::Dismiss;
    };

    Dialog(const Phrase& title, QSizeF size, QWidget* parent);

    void open();
    void dismiss();

signals:
    void dismissed();

protected:
    /// For a dialog that shows no title. Until it is given a panel, it lays itself out as a screen does.
    Dialog(const Phrase& name, QWidget* parent);

    /// Places a child from the panel's top, and from the side where reading starts.
    template <class Widget>
    Widget* put(Widget* child, const QRectF& inPanel) {
        return place(child, inPanel, Side::Mirrored);
    }

    QSizeF panelSize() const { return m_panel.size(); }
    /// The title, and the row of buttons, keep to its ends.
    void setPanelSize(QSizeF size);
    /// The room that a dialog has in `parent`, at the usual scale.
    static QSizeF roomIn(const QWidget& parent) { return screenFrame(parent.size()).size() - QSizeF(28, 12); }

    Button* addButton(const ButtonSpec& action, Button::Look look, const QRectF& inPanel);
    /// A row of buttons at the foot, of which the first is the main one.
    QList<Button*> addButtonRow(const std::vector<ButtonSpec>& actions);
    /// `subject` tells screen readers what is being chosen.
    QList<Button*> addRadios(const Phrase& subject, const RadioRow& options);
    /// Gives each button an equal share of the row.
    void putInRow(const QList<Button*>& buttons, const QRectF& row);
    void addRadioRow(const QRectF& row, const Phrase& subject, const RadioRow& options) {
        putInRow(addRadios(subject, options), row);
    }

    /// Shows the panel in the middle. It shrinks if it must, and grows for large text if it can.
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void putButtonRow();

    QRectF m_panel;
    CachedDrawing* m_title = nullptr;
    QList<QPointer<Button>> m_buttonRow;
    QPointer<QWidget> m_opener;
};

} // namespace gavestan
