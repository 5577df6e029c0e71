#pragma once

#include "ui/kit/canvas.h"
#include "ui/kit/hot_spot.h"

namespace gavestan {

/// One line of the set-up: it says what is chosen, and opens a sheet with the choices. It may end in a
/// switch.
class SheetRow : public Canvas {
    Q_OBJECT

public:
    struct Contents {
        QString art;
        Phrase title;
        Phrase caption;
        /// It takes a line of its own, under the rest.
        Phrase note{};
    };

    SheetRow(const QString& name, Canvas* canvas);

    void addSwitch(const QString& name);
    /// For a row that has no sheet: all of it works the switch.
    void dropSheet();
    qreal wantedHeight() const { return lineHeight + (m_contents.note ? 54 : 0); }
    void putAt(const QRectF& place);
    void setContents(const Contents& contents, bool isOn = true);

signals:
    void opened();
    void switched(bool isOn);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr qreal lineHeight = 76;

    qreal switchWidth() const { return m_switch != nullptr ? 112 : 0; }

    Contents m_contents;
    HotSpot* m_opener;
    Pressable* m_switch = nullptr;
    bool m_hasSheet = true;
};

} // namespace gavestan
