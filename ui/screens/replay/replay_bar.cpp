#include "ui/screens/replay/replay_bar.h"

#include <QEvent>

namespace gavestan {
namespace {

constexpr qreal replayRow = 56;
constexpr qreal leastForOneRow = 1240;

} // namespace

ReplayBar::ReplayBar(ReplayController& controller, QWidget* parent)
    : Canvas(parent), m_controller(controller), m_timeline(new Timeline(this)) {
    setAccessibleText({QAccessible::ToolBar, Tr::phrase("Replay")});
    m_timeline->setObjectName("timeline");
    m_timeline->setMaximum(static_cast<int>(controller.replay().length()));
    connect(m_timeline, &Timeline::valueChanged, this, [this](int position) {
        if (std::cmp_not_equal(position, m_controller.position())) {
            m_controller.seek(static_cast<std::size_t>(position));
        }
    });
    m_count = new Label(
        [this] {
            return Tr::tr("Move %1 of %2").arg(digits(m_timeline->value()), digits(m_timeline->maximum()));
        },
        {20}, this);
    addTransport();
    addViewpoints();
    m_playOn = new Button(Button::Look::Second, Tr::phrase("Play on from here"), "choice-play", this);
    m_playOn->setObjectName("play-on");
    connect(m_playOn, &Button::clicked, this, &ReplayBar::playOnWanted);
    connect(&controller, &ReplayController::changed, this, &ReplayBar::showPosition);
    setFirstFocus(m_play);
}

qreal ReplayBar::heightOn(qreal width) {
    return width < leastForOneRow ? 2 * replayRow + 56 : replayRow + 52;
}

void ReplayBar::putAcross(qreal width) {
    setFrame({0, 0, width, heightOn(width)});
    place(m_timeline, {16, 4, width - 230, 42});
    place(m_count, {width - 208, 6, 196, 38});
    const qreal foot = frame().height() - replayRow - 4;
    for (qreal left = 12; Button * button : std::as_const(m_transport)) {
        const qreal wide = button == m_play ? 96 : 60;
        place(button, {std::exchange(left, left + wide), foot, wide, replayRow});
    }
    place(m_playOn, {width - 304, foot, 292, replayRow});

    const QList<QAbstractButton*> viewpoints = m_viewpoints.buttons();
    const qreal seat = viewpoints.size() > 2 ? 60 : 230;
    qreal left = (width + 32 - 210 - seat * static_cast<qreal>(viewpoints.size() - 1)) / 2;
    for (QAbstractButton* button : viewpoints) {
        const qreal wide = button == viewpoints.first() ? 210 : seat;
        place(button, {std::exchange(left, left + wide), 48, wide, replayRow});
    }
}

void ReplayBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), colour::bar);
}

void ReplayBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        showPosition();
    }
    Canvas::changeEvent(event);
}

void ReplayBar::addTransport() {
    const auto add = [&](const QString& name, const Phrase& label, const std::function<void()>& action) {
        auto* button = new Button(Button::Look::Bar, label, "icon-" + name, this);
        m_transport.append(button);
        button->setObjectName("replay-" + name);
        button->showArtOnly();
        button->countDoubleClicks();
        connect(button, &Button::clicked, this, action);
        return button;
    };
    add("start", Tr::phrase("To the start"), [this] { m_controller.seek(0); });
    add("previous", Tr::phrase("One move back"), [this] { m_controller.stepBack(); });
    m_play = add("play", {}, [this] { m_controller.setPlaying(!m_controller.isPlaying()); });
    m_play->setLook(Button::Look::Main);
    add("next", Tr::phrase("One move on"), [this] { m_controller.stepOn(); });
    add("end", Tr::phrase("To the end"), [this] { m_controller.seek(m_controller.replay().length()); });
}

void ReplayBar::addViewpoints() {
    const Players& players = m_controller.players();
    // Where no seat has secrets, they all saw the same.
    const bool seatsDiffer = m_controller.replay().record().transcript.kind->facts().hasSecrets;
    const Seats seats = seatsDiffer ? allSeats(players.seatCount()) : Seats{m_controller.nearestSeat()};
    const auto add = [&](const QString& name, const Phrase& label, const QString& art, int id) {
        auto* button = new Button(Button::Look::Radio, label, art, this);
        button->setObjectName(name);
        button->setCheckable(true);
        m_viewpoints.addButton(button, id);
        return button;
    };
    add("all-cards-up", Tr::phrase("All cards up"), "choice-look", mostSeats);
    for (const Seat seat : seats) {
        const QString name = "seen-by-" + QString::number(numberOf(seat));
        if (seatsDiffer) {
            add(
                name, [players, seat] { return Tr::tr("As %1 saw it").arg(playerName(players[seat])); },
                portraitArt(players[seat].portrait), numberOf(seat))
                ->showArtOnly();
        } else {
            add(name, Tr::phrase("As we saw it"), "choice-everyone", numberOf(seat));
        }
    }
    connect(&m_viewpoints, &QButtonGroup::idClicked, this, [this](int id) {
        m_controller.setSeenBy(id == mostSeats ? std::nullopt : std::optional(seatAt(id)));
    });
}

void ReplayBar::showPosition() {
    const bool isPlaying = m_controller.isPlaying();
    m_timeline->setValue(static_cast<int>(m_controller.position()));
    m_timeline->setAccessibleName(Tr::tr("Moves"));
    m_count->redraw();
    m_play->setLabel([isPlaying] { return isPlaying ? Tr::tr("Pause") : Tr::tr("Watch"); });
    m_play->setArt(isPlaying ? "choice-pause" : "choice-continue");
    m_playOn->setUsable(m_controller.position() < m_controller.replay().length());
    const std::optional<Seat> seat = m_controller.seenBy();
    if (QAbstractButton* chosen = m_viewpoints.button(seat ? numberOf(*seat) : mostSeats)) {
        chosen->setChecked(true);
    }
}

} // namespace gavestan
