#pragma once

#include "ui/kit/pressable.h"
#include "ui/phone/server/phones.h"
#include "ui/room/play_controller.h"
#include "ui/table/table_view.h"

namespace gavestan {

/// While the table waits for a person whose phone is away, their code lies on the table. So a phone
/// that has forgotten the table is back with one scan.
class CodeCard : public Pressable {
    Q_OBJECT

public:
    CodeCard(const PlayController& controller, TableView& table, Phones& phones);

    const QUrl& link() const { return m_link; }

signals:
    void tapped(gavestan::Seat chair);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    const PlayController& m_controller;
    TableView& m_table;
    Phones& m_phones;
    Seat m_chair{};
    QUrl m_link;
};

} // namespace gavestan
