#include "ui/screens/play/handover_panel.h"

#include "ui/kit/art.h"
#include "ui/kit/input_watch.h"
#include "ui/kit/keys.h"
#include "ui/kit/shapes.h"
#include "ui/kit/text.h"
#include "ui/present/table_layout.h"
#include "ui/words/side_wording.h"

namespace gavestan {
namespace {

/// The end of the panel, which lies where the buttons were, holds none: the click that played must not
/// be able to open the next hand.
constexpr qreal quietEnd = 272;
constexpr qreal openHandsWidth = 210;

QString lookAway() {
    return Tr::tr("Everyone else, look away!");
}

} // namespace

HandoverPanel::HandoverPanel(Canvas* canvas)
    : Canvas(canvas),
      m_button(new Button(Button::Look::Main, Tr::phrase("Show my cards"), "choice-look", this)),
      m_openHands(new Button(Button::Look::Bar, Tr::phrase("Open hands"), "choice-everyone", this)) {
    hide();
    setObjectName("handover");
    // The keyboard starts on the panel, not on its button: Enter has just played, skipped and continued, and
    // one more of those must not open the next hand.
    setFocusPolicy(Qt::TabFocus);
    setFirstFocus(m_button);
    m_button->setObjectName("show-cards");
    m_openHands->setObjectName("offer-open-hands");
    m_button->installEventFilter(this);
    setAccessibleText(
        {QAccessible::Grouping,
         [this] { return m_players.seatCount() > 0 ? playerName(m_players[m_person]) : QString(); },
         lookAway});
}

void HandoverPanel::await(const Players& players, Seat person, const QRectF& place, bool offersOpenHands) {
    m_players = players;
    m_person = person;
    setFrame({{}, place.size()});
    Canvas::of(*this).place(this, place);
    const qreal height = place.height();
    this->place(m_button, {16, height * 0.44, place.width() - quietEnd - 16, height * 0.46}, Side::Mirrored);
    m_button->setLabel(players.sides().partnersOf(person).empty() ? Tr::phrase("Show my cards")
                                                                  : Tr::phrase("Show our cards"));
    this->place(m_openHands, {place.width() - quietEnd - openHandsWidth, 16, openHandsWidth, 56},
                Side::Mirrored)
        ->setVisible(offersOpenHands);
    m_button->setDescription([players, person] { return playerName(players[person]); });
    show();
    update();
}

void HandoverPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(toPixels());
    const MatLayout at{frame(), layoutDirection()};
    const qreal height = frame().height();
    const qreal end = frame().width() - quietEnd;
    const TextPreferences& textPreferences = m_players[m_person].textPreferences;

    fillRounded(painter, grown(frame(), -3), 16, colour::litMat, QPen(colour::saffron, 5));
    const QRectF notice = at(end + 12, 14, quietEnd - 26, height - 28);
    fillRounded(painter, notice, 12, colour::indigoMat);
    drawArt(painter, squareAround({notice.center().x(), notice.top() + 54}, 96), "look-away");
    if (hasFocus() && isKeyboardInUse(*this)) {
        drawFocusRing(painter, grown(notice, -7), 10);
    }
    drawInEach(painter, notice.adjusted(8, 104, -8, -6), languagesAt(m_players), lookAway, {22},
               colour::quiet);

    const LanguageScope theirs(textPreferences.language);
    const DirectionScope inPlace(layoutDirection());
    const qreal row = height * 0.44 - 14;
    const qreal face = std::min(row, 96.0);
    drawArt(painter, at(20, 10 + (row - face) / 2, face, face), portraitArt(m_players[m_person].portrait));
    drawText(painter,
             at(face + 32, 10, end - face - 36 - (m_openHands->isHidden() ? 0 : openHandsWidth), row),
             partyName(m_players, m_person), {textPreferences.isLarge ? 60 : 42, colour::ink, Align::Start});
}

void HandoverPanel::mousePressEvent(QMouseEvent* event) {
    event->accept(); // not a tap on the table behind
}

/// Whoever is still hammering on a key or the mouse, to skip what came before, has not asked for this hand.
bool HandoverPanel::eventFilter(QObject* watched, QEvent* event) {
    const bool isPress =
        event->type() == QEvent::MouseButtonPress ||
        (event->type() == QEvent::KeyPress && isPressKey(dynamic_cast<const QKeyEvent&>(*event)));
    return (watched == m_button && isPress && InputWatch::instance().isHasty()) ||
           Canvas::eventFilter(watched, event);
}

} // namespace gavestan
