#pragma once

#include "ui/kit/button.h"
#include "ui/kit/layouts.h"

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
        QStringList arts{};
        int chosen = 0;
        std::function<void(int)> choose{};
    };

    enum class Then : std::uint8_t { Dismiss, StayOpen };

    struct ButtonSpec {
        QString name;
        Phrase label;
        QString art;
        /// Runs after any dismissal.
        std::function<void()> run{};
        Then then = Then::Dismiss;
    };

    /// They only dismiss the dialog.
    static ButtonSpec ok();
    static ButtonSpec done();
    static ButtonSpec cancel();

    /// It is this wide where there is room, and as high as its contents need.
    Dialog(const Phrase& title, qreal width, QWidget* parent);

    void open();
    void dismiss();

signals:
    void dismissed();

protected:
    /// For a dialog that has no panel, and lays itself out as a screen does.
    Dialog(const Phrase& name, QWidget* parent);

    /// Lays out what stands between the title and the row of buttons, in this width.
    using Body = std::function<lay::Item(qreal width)>;
    void setBody(Body body) { m_body = std::move(body); }
    /// Its body then has the whole panel.
    void hideTitle() { m_title->hide(); }
    bool isUpright() const { return isPortrait(screenFrame(size())); }
    const QRectF& panel() const { return m_panel; }

    Label* addLabel(const Phrase& text, const TextStyle& style) { return new Label(text, style, this); }
    Button* addButton(const ButtonSpec& action, Button::Look look);
    /// A row of buttons at the foot, of which the first is the main one.
    QList<Button*> addButtonRow(const std::vector<ButtonSpec>& actions);
    /// `subject` tells screen readers what is being chosen.
    QList<Button*> addRadios(const Phrase& subject, const RadioRow& options);

    /// Lays out the panel in the middle. It grows for large text if it can, and shrinks only if it must.
    void arrange() override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    lay::Item layoutIn(qreal width);

    QRectF m_panel;
    qreal m_wantedWidth = 0;
    Label* m_title = nullptr;
    Body m_body;
    QList<QPointer<Button>> m_buttonRow;
    QPointer<QWidget> m_opener;
};

} // namespace gavestan
