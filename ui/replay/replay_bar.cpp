#include "ui/replay/replay_bar.h"

#include <QEvent>

namespace gavestan {
namespace {

constexpr qreal buttonsTop = 48;
constexpr qreal buttonsHeight = 56;

} // namespace

ReplayBar::ReplayBar(ReplayController& controller, QWidget* parent)
    : Canvas(parent), m_controller(controller), m_timeline(new Timeline(this)) {
    setFrame({0, 0, designSize.width(), designHeight});
    setAccessibleText({QAccessible::ToolBar, [] { return Tr::tr("Replay"); }});
    place(m_timeline, {16, 4, 1050, 42})->setObjectName("timeline");
    m_timeline->setMaximum(static_cast<int>(controller.replay().length()));
    connect(m_timeline, &Timeline::valueChanged, this, [this](int position) {
        if (std::cmp_not_equal(position, m_controller.position())) {
            m_controller.seek(static_cast<std::size_t>(position));
        }
    });
    m_count = place(makeLabel(
                        [this] {
                            return Tr::tr("Move %1 of %2")
                                .arg(digits(m_timeline->value()), digits(m_timeline->maximum()));
                        },
                        {20}, this),
                    {1072, 6, 196, 38});
    addTransport();
    addViewpoints();
    m_playOn =
        new Button(Button::Look::Second, [] { return Tr::tr("Play on from here"); }, "choice-play", this);
    place(m_playOn, {964, buttonsTop, 304, buttonsHeight})->setObjectName("play-on");
    connect(m_playOn, &Button::clicked, this, &ReplayBar::playOnWanted);
    connect(&controller, &ReplayController::changed, this, &ReplayBar::showPosition);
    setFirstFocus(m_play);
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
    qreal x = 12;
    const auto add = [&](const QString& name, const Phrase& label, const std::function<void()>& action,
                         qreal width = 60) {
        auto* button = new Button(Button::Look::Bar, label, "icon-" + name, this);
        place(button, {std::exchange(x, x + width), buttonsTop, width, buttonsHeight})
            ->setObjectName("replay-" + name);
        button->showPictureOnly();
        button->countDoubleClicks();
        connect(button, &Button::clicked, this, action);
        return button;
    };
    add("start", [] { return Tr::tr("To the start"); }, [this] { m_controller.seek(0); });
    add("previous", [] { return Tr::tr("One move back"); }, [this] { m_controller.stepBack(); });
    m_play = add("play", {}, [this] { m_controller.setPlaying(!m_controller.isPlaying()); }, 96);
    m_play->setLook(Button::Look::Main);
    add("next", [] { return Tr::tr("One move on"); }, [this] { m_controller.stepOn(); });
    add(
        "end", [] { return Tr::tr("To the end"); },
        [this] { m_controller.seek(m_controller.replay().length()); });
}

void ReplayBar::addViewpoints() {
    const Players& players = m_controller.players();
    // Where no seat has secrets, they all saw the same.
    const bool seatsDiffer = m_controller.replay().record().transcript.kind->facts().hasSecrets;
    const qreal width = seatsDiffer ? 60 : 230;
    const Seats seats = seatsDiffer ? allSeats(players.seatCount()) : Seats{m_controller.nearestSeat()};
    qreal x = 656 - (220 + width * seats.size()) / 2;
    const auto add = [&](const QString& name, const Phrase& label, const QString& art, int id, qreal wide) {
        auto* button = new Button(Button::Look::Radio, label, art, this);
        place(button, {std::exchange(x, x + wide), buttonsTop, wide, buttonsHeight})->setObjectName(name);
        button->setCheckable(true);
        m_viewpoints.addButton(button, id);
        return button;
    };
    add("all-cards-up", [] { return Tr::tr("All cards up"); }, "choice-look", mostSeats, 220);
    for (const Seat seat : seats) {
        const QString name = "seen-by-" + QString::number(numberOf(seat));
        if (seatsDiffer) {
            add(
                name, [players, seat] { return Tr::tr("As %1 saw it").arg(playerName(players[seat])); },
                portraitArt(players[seat].portrait), numberOf(seat), width)
                ->showPictureOnly();
        } else {
            add(name, [] { return Tr::tr("As we saw it"); }, "choice-everyone", numberOf(seat), width);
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
    m_play->setPicture(isPlaying ? "choice-pause" : "choice-continue");
    m_playOn->setUsable(m_controller.position() < m_controller.replay().length());
    const std::optional<Seat> seat = m_controller.seenBy();
    if (QAbstractButton* chosen = m_viewpoints.button(seat ? numberOf(*seat) : mostSeats)) {
        chosen->setChecked(true);
    }
}

} // namespace gavestan
