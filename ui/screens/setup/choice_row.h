#pragma once

#include "ui/kit/pressable.h"

#include <QButtonGroup>

namespace gavestan {

/// A heading over a strip of options, each with a picture, of which one is chosen.
class ChoiceRow : public Canvas {
    Q_OBJECT

public:
    struct Choice {
        QString name;
        Phrase label;
        QStringList arts;
    };

    static constexpr qreal designHeight = 150;

    /// `note` says what the chosen option means.
    ChoiceRow(Phrase heading, Phrase note, const std::vector<Choice>& choices, Canvas* canvas);

    void showChosen(int choice);

signals:
    void chosen(int choice);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF strip() const;
    QRectF notePlace() const;

    Phrase m_heading;
    Phrase m_note;
    QButtonGroup m_options;
};

} // namespace gavestan
