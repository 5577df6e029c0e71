#include "ui/screens/play/code_card.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/parts/qr_code.h"
#include "ui/table/bubble_place.h"

namespace gavestan {
namespace {

QRectF placeOfTheCode(TableLayout table, Seat chair, const QRectF& frame) {
    // A turn on a phone shows none of these.
    table.buttons.clear();
    table.handover = table.tickBox = table.guidance = table.meter = {};
    return bubblePlace(table, chair, {176, 206}, grown(frame, -16), Note::Card);
}

} // namespace

CodeCard::CodeCard(const PlayController& controller, TableView& table, Phones& phones)
    : Pressable(&table), m_controller(controller), m_table(table), m_phones(phones) {
    setObjectName("code-card");
    setLabel([this] { return Tr::tr("%1's code").arg(playerName(m_controller.players()[m_chair])); });
    connect(this, &Pressable::clicked, this, [this] { emit tapped(m_chair); });
    connect(&controller.turn(), &PersonsTurn::phoneChanged, this, &CodeCard::follow);
    connect(&table, &TableView::layoutChanged, this, &CodeCard::follow);
    connect(&phones, &Phones::changed, this, &CodeCard::follow, Qt::QueuedConnection);
    connect(&phones.listener(), &Listener::changed, this, &CodeCard::follow);
    hide();
}

void CodeCard::follow() {
    const std::optional<Seat> asked = m_controller.turn().askedOnAPhone();
    const QString person = asked ? m_controller.players()[*asked].id : QString();
    m_link =
        asked && m_phones.presenceOf(person) == Presence::Away ? m_phones.invite(*asked, person) : QUrl();
    setVisible(!m_link.isEmpty());
    if (!m_link.isEmpty()) {
        m_chair = *asked;
        m_table.place(this, placeOfTheCode(m_table.tableLayout(), m_chair, m_table.frame()))->raise();
        update();
    }
}

void CodeCard::paintEvent(QPaintEvent* /*event*/) {
    DesignPainter painter(this);
    QRectF card = grown(painter.bounds(), -3);
    fillRounded(painter, card, 14, Qt::white, QPen(colour::saffron, 5));
    if (showsFocus()) {
        drawFocusRing(painter, card, 14);
    }
    const Player& person = m_controller.players()[m_chair];
    const MatLayout foot{takeBottom(card, card.height() - card.width() + 4, 0), readingDirection()};
    drawQrCode(painter, middleOf(card, {card.width(), card.width()}).translated(0, 2), m_link);
    drawArt(painter, foot(10, -6, 36, 36), portraitArt(person.portrait));
    drawText(painter, foot(50, -6, foot.width() - 58, 36), playerName(person),
             {20, colour::ink, Align::Start});
}

} // namespace gavestan
