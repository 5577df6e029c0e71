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

    /// For a dialog that is meant for one person, once its words and buttons are on it.
    void setLanguage(std::optional<Language> language);

    void open();
    void dismiss();

signals:
    void dismissed();

protected:
    /// Places a child from the panel's top, and from the side where reading starts.
    template <class Widget>
    Widget* put(Widget* child, const QRectF& inPanel) {
        return place(child, inPanel.translated(m_panel.topLeft()), Side::Mirrored);
    }

    QSizeF panelSize() const { return m_panel.size(); }

    Button* addButton(const ButtonSpec& action, Button::Look look, const QRectF& inPanel);
    /// A row of buttons at the foot, of which the first is the main one.
    QList<Button*> addButtonRow(const std::vector<ButtonSpec>& actions);
    /// `subject` tells screen readers what is being chosen.
    void addRadioRow(const QRectF& row, const Phrase& subject, const RadioRow& options);
    /// A title and its explanation in one half of the row, and the options in the other.
    void addSetting(const QRectF& row, const Phrase& title, const Phrase& explanation,
                    const RadioRow& options);

    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QRectF m_panel;
    QPointer<QWidget> m_opener;
};

} // namespace gavestan
