#include "ui/parts/join_dialog.h"

#include "ui/kit/art.h"
#include "ui/kit/shapes.h"
#include "ui/parts/introduction.h"
#include "ui/parts/qr_code.h"
#include "ui/parts/traveller.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QOperatingSystemVersion>

#include <numeric>

namespace gavestan {
namespace {

constexpr int adviceSize = 20;

QString firewallAdvice() {
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows
               ? Tr::tr("Mark the network Private, and have an administrator allow Gavestan in the firewall.")
               : Tr::tr("Does the firewall let Gavestan through?");
}

QString whatToCheck() {
    return QStringList{Tr::tr("Is the phone on the same Wi-Fi, with its VPN off?"), firewallAdvice(),
                       Tr::tr("Is it a guest network or a hotspot? Those keep devices apart.")}
        .join(u'\n');
}

} // namespace

JoinDialog::JoinDialog(const Shell& shell, Chairs& chairs, std::optional<Seat> chair, QWidget* parent)
    : Dialog(Tr::phrase("Phones"), 1020, parent), m_shell(shell), m_sheet(chairs, chair) {
    hideTitle();
    setBody(std::bind_front(&JoinDialog::sheetIn, this));
    const auto add = [this](auto draw) { return new CachedDrawing(std::bind_front(draw, this), this); };
    m_emblem = makeArt("choice-phone", this);
    m_headline = addLabel([this] { return forTheSitter([this] { return headline(); }); },
                          {32, colour::ink, Align::Start});
    m_sitter = add(&JoinDialog::drawSitter);
    m_centre = add(&JoinDialog::drawCentre);
    m_advice = add(&JoinDialog::drawAdvice);
    m_advice->setObjectName("advice");
    m_advice->setAccessibleText({QAccessible::StaticText, [this] { return advice(); }});
    // For a browser that has no camera.
    m_link = addLabel([this] { return isolated(m_sheet.link().toString()); }, {20, colour::quietInk});
    addButtons();
    addChips();

    connect(&m_sheet, &JoinSheet::changed, this, &JoinDialog::refresh);
    connect(&m_sheet, &JoinSheet::allIn, this, &Dialog::dismiss);
    connect(this, &Dialog::dismissed, &m_sheet, &JoinSheet::close);
    refresh();
}

JoinDialog::Centre JoinDialog::centre() const {
    const Listener& listener = m_shell.phones.listener();
    if (listener.url().isEmpty()) {
        return listener.address() ? Centre::CannotListen : Centre::NoNetwork;
    }
    if (!m_sheet.player().isPerson()) {
        return Centre::BotsChair;
    }
    return m_sheet.link().isEmpty() ? Centre::Joined : Centre::Code;
}

bool JoinDialog::showsHelp() const {
    return centre() == Centre::Code && (m_wantsHelp || m_sheet.hasWaitedInVain());
}

/// In the language of whoever is to scan, and so in its direction.
QString JoinDialog::forTheSitter(const Phrase& words) const {
    const LanguageScope sitters(m_sheet.player().textPreferences);
    return isolated(words());
}

QString JoinDialog::headline() const {
    const QString name = playerName(m_sheet.player());
    switch (centre()) {
    case Centre::Code:
        return (m_sheet.state() == ChairState::AwaitsItsPhone ? Tr::tr("%1, wake your phone")
                                                              : Tr::tr("%1, scan this to get your cards"))
            .arg(name);
    case Centre::Joined:
        return (m_sheet.state() == ChairState::StoodIn ? Tr::tr("A bot plays for %1")
                                                       : Tr::tr("%1's phone has joined."))
            .arg(name);
    case Centre::BotsChair: return Tr::tr("Somebody can take %1's chair.").arg(name);
    case Centre::NoNetwork: return Tr::tr("This computer is not on a home network.");
    case Centre::CannotListen: break;
    }
    return Tr::tr("Phones cannot reach this computer.");
}

QString JoinDialog::advice() const {
    switch (centre()) {
    case Centre::Code:
        return showsHelp() ? whatToCheck() : forTheSitter([this] {
            return m_sheet.state() == ChairState::AwaitsItsPhone
                       ? Tr::tr("It comes back by itself. The code is only for a phone that does not.")
                       : Tr::tr("Point the phone's camera at the code.");
        });
    case Centre::Joined:
        return m_sheet.state() == ChairState::StoodIn
                   ? Tr::tr("The phone watches until its person plays again.")
                   : Tr::tr("The phone may sleep. The chair is saved.");
    case Centre::BotsChair: return Tr::tr("They go on with the bot's cards.");
    case Centre::NoNetwork:
        return Tr::tr("Connect it to the same Wi-Fi as the phones, and not to a guest network.") + u'\n' +
               firewallAdvice();
    case Centre::CannotListen: break;
    }
    return Tr::tr("The address %1 is in use, or is not this computer's.")
               .arg(isolated(m_shell.phones.listener().address()->toString())) +
           u'\n' + firewallAdvice();
}

void JoinDialog::paintEvent(QPaintEvent* event) {
    Dialog::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toPixels());
    const qreal chipsTop =
        toPixels().inverted().map(QPointF(m_chips[m_sheet.shownChairs().front()]->pos())).y();
    const QRectF band = panel().adjusted(2, chipsTop - 8, -2, -2);
    fillRounded(painter, band, 20, colour::litMat);
    painter.fillRect(band.adjusted(0, 0, 0, -30), colour::litMat);
}

void JoinDialog::addChips() {
    for (const Seat chair : m_sheet.shownChairs()) {
        m_chips[chair] = new JoinChip(chair, this);
        connect(m_chips[chair], &JoinChip::clicked, this, [this, chair] { m_sheet.select(chair); });
    }
    m_done = addButton(done(), Button::Look::Main);
    setFirstFocus(m_done);
}

void JoinDialog::addButtons() {
    const auto add = [this](ButtonSpec spec) {
        spec.then = Then::StayOpen;
        return addButton(spec, Button::Look::Second);
    };
    const Phrase standIn = [this] {
        return m_sheet.player().bot ? Tr::tr("Play on the phone") : Tr::tr("Let a bot play");
    };
    m_toScreen = add({"to-screen", Tr::phrase("Play at this screen"), "choice-screen",
                      [this] { m_sheet.chairs().giveToTheScreen(m_sheet.chair()); }});
    m_standIn = add({"stand-in", standIn, {}, [this] { m_sheet.chairs().toggleStandIn(m_sheet.chair()); }});
    m_anotherPhone = add({"another-phone", Tr::phrase("Use another phone"), "choice-phone",
                          [this] { m_sheet.inviteAnotherPhone(); }});
    m_newcomer = add({"newcomer", Tr::phrase("Who sits here?"), "choice-add", [this] { chooseNewcomer(); }});
    m_somebodyElse =
        add({"somebody-else", Tr::phrase("Somebody else"), "choice-add", [this] { chooseNewcomer(); }});
    m_help = add({"not-working", Tr::phrase("Not working?"), "choice-why", [this] {
                      m_wantsHelp = true;
                      refresh();
                  }});
    m_copy = add({"copy-link", Tr::phrase("Copy the link"), {}, [this] {
                      QGuiApplication::clipboard()->setText(m_sheet.link().toString());
                  }});
    Listener& listener = m_shell.phones.listener();
    const Phrase offer = [&listener] {
        const Network next = listener.nextNetwork().value_or(Network());
        //: The name of one of this computer's network connections, and its address.
        return Tr::tr("Try %1 (%2)").arg(isolated(next.name), isolated(next.address.toString()));
    };
    m_otherNetwork =
        add({"other-network", offer, {}, [&listener] { listener.choose(*listener.nextNetwork()); }});
}

void JoinDialog::drawSitter(QPainter& painter, const QRectF& bounds) const {
    QRectF room = middleOf(bounds, {bounds.width(), 304});
    const QRectF plate = middleOf(takeBottom(room, 56, 6), {220, 52});
    const qreal radius = room.height() / 2 - 2;
    fillPolygon(painter, star(room.center(), radius, 16, 0.86), colour::saffron, 2.5);
    drawArt(painter, squareAround(room.center(), radius * 1.68), portraitArt(m_sheet.player().portrait));
    fillRounded(painter, plate, 14, Qt::white, QPen(colour::ink, 3));
    drawText(painter, plate.adjusted(8, 0, -8, 0), playerName(m_sheet.player()), {30, colour::ink});
}

void JoinDialog::drawCentre(QPainter& painter, const QRectF& bounds) const {
    const QRectF white = grown(bounds, -14);
    if (centre() == Centre::Code) {
        fillRounded(painter, grown(bounds, -2), 22, colour::lapis, QPen(colour::ink, 3));
        fillRounded(painter, white, 12, Qt::white);
        drawQrCode(painter, white, m_sheet.link());
        return;
    }
    fillRounded(painter, white, 18, colour::litMat);
    if (centre() == Centre::Joined || centre() == Centre::BotsChair) {
        drawArt(painter, squareAround(white.center(), 180),
                centre() == Centre::Joined ? "choice-done" : "choice-bot");
    } else {
        drawArtWithin(painter, grown(white, -24), "phone-finding");
    }
}

void JoinDialog::drawAdvice(QPainter& painter, const QRectF& bounds) const {
    const QStringList lines = advice().split(u'\n');
    if (lines.size() == 1) {
        const MatLayout at{bounds};
        drawArtWithin(painter, at(0, 4, at.width(), 146), "phone-scan");
        drawText(painter, at(0, 156, at.width(), 84), lines.first(), {25, colour::ink});
        if (centre() == Centre::Code) {
            drawText(painter, at(20, 242, at.width() - 40, 62),
                     forTheSitter(Tr::phrase("Use the same Wi-Fi as this computer.")),
                     {19, colour::quietInk});
        }
        return;
    }
    const MatLayout at{bounds, layoutDirection()};
    const auto need = [&](const QString& line) { return textHeight(line, adviceSize, at.width() - 44); };
    const qreal needs = std::transform_reduce(lines.begin(), lines.end(), 0.0, std::plus(), need);
    qreal bottom = 0;
    for (int number = 0; const QString& line : lines) {
        const qreal height = at.height() * need(line) / needs;
        const qreal top = std::exchange(bottom, bottom + height);
        ++number;
        drawBadge(painter, at(0, top + height / 2 - 17, 34, 34), number);
        drawText(painter, at(44, top, at.width() - 44, height), line,
                 {adviceSize, colour::ink, Align::Start});
    }
}

/// The sheet opens again for whoever is chosen.
void JoinDialog::chooseNewcomer() {
    const Shell& shell = m_shell;
    const auto reserve = [&shell, &chairs = m_sheet.chairs(), chair = m_sheet.chair()](Person person) {
        if (person.isGuest() && chairs.players().seatOf(person.id)) {
            person = chairs.players().newGuest();
            shell.settings.people().store(person);
        }
        const std::optional<Seat> own = chairs.players().seatOf(person.id);
        if (!own) {
            chairs.promise(chair, person);
        }
        shell.dialogs.open<JoinDialog>(shell, chairs, own.value_or(chair));
    };
    const auto askForAName = [&shell, reserve, table = m_sheet.chairs().players()] {
        askWhoTheyAre(shell, {.table = table, .done = reserve});
    };
    shell.dialogs.open<TravellerDialog>(
        shell, reserve,
        std::vector<ButtonSpec>{{"new-person", Tr::phrase("Someone new"), "choice-add", askForAName},
                                Dialog::cancel()});
}

lay::Item JoinDialog::sheetIn(qreal width) const {
    // A drawing gets what the buttons that show leave of its column.
    const auto column = [](QWidget* drawing, QList<Button*> buttons,
                           const std::function<qreal(qreal)>& least) {
        buttons.removeIf(std::mem_fn(&QWidget::isHidden));
        const qreal left = 366 - 60 * static_cast<qreal>(buttons.size());
        lay::Items items{lay::fitted(drawing, [=](qreal room) { return std::max(left, least(room)); })};
        for (Button* button : std::as_const(buttons)) {
            items.push_back(lay::strip(button, 58));
        }
        return lay::column(items, 2);
    };
    const auto any = [](qreal /*width*/) { return 0.0; };
    lay::Item sitter = column(m_sitter, {m_toScreen, m_standIn, m_somebodyElse}, any);
    lay::Item middle = column(m_centre, {m_newcomer, m_anotherPhone}, any);
    lay::Item help = column(m_advice, {m_otherNetwork, m_copy, m_help},
                            [this](qreal room) { return textHeight(advice(), adviceSize, room - 46) + 12; });
    lay::Items chips;
    for (const Seat chair : m_sheet.shownChairs()) {
        chips.push_back(lay::strip(m_chips[chair], 94));
    }
    const int columns = std::max(lay::columnsFor(std::ssize(chips), 128, width - 200), isUpright() ? 2 : 4);
    lay::Item columnsRow =
        isUpright() ? lay::column({lay::narrowed(middle, 366, width), lay::row({{sitter}, {help}})}, 12)
                    : lay::row({{sitter, 29}, {middle, 37}, {help, 31}}, 12);
    return lay::column(
        {lay::narrowed(
             lay::column({lay::row({{lay::box(m_emblem, {58, 58}), 0}, {lay::words(m_headline, 64)}}),
                          columnsRow, lay::words(m_link)},
                         8),
             width - 20, width),
         lay::gap(20), lay::row({{lay::grid(chips, columns)}, {lay::box(m_done, {174, 72}), 0}}, 8)},
        0);
}

void JoinDialog::refresh() {
    const Player player = m_sheet.player();
    const Presence presence = m_sheet.presence();
    const bool canLeave = m_sheet.chairs().canChangeHands() && player.isPerson();
    const bool canStandIn = canLeave && (!player.bot || presence == Presence::OnAPhone);
    const bool isUnreachable = centre() == Centre::NoNetwork || centre() == Centre::CannotListen;
    const std::array<std::pair<Button*, bool>, 8> buttons{{
        {m_toScreen, player.isPerson() && (presence != Presence::AtTheScreen || player.bot)},
        {m_standIn, canStandIn && presence != Presence::AtTheScreen},
        {m_anotherPhone, centre() == Centre::Joined},
        {m_newcomer, centre() == Centre::BotsChair && m_sheet.chairs().canChangeHands()},
        {m_somebodyElse, canLeave},
        {m_help, centre() == Centre::Code && !showsHelp()},
        {m_copy, showsHelp()},
        {m_otherNetwork, (showsHelp() || isUnreachable) && m_shell.phones.listener().nextNetwork()},
    }};
    for (const auto& [button, shows] : buttons) {
        button->setUsable(shows);
        button->setVisible(shows);
        button->update();
    }
    m_standIn->setArt(player.bot ? "choice-phone" : "choice-bot");
    m_link->setVisible(showsHelp());
    for (const Seat chair : m_sheet.shownChairs()) {
        m_chips[chair]->setPlayer(m_sheet.chairs().players()[chair], m_sheet.chairs().stateOf(chair));
    }
    m_chips[m_sheet.chair()]->setChecked(true);
    arrange();
    for (CachedDrawing* drawing : QList<CachedDrawing*>{m_headline, m_sitter, m_centre, m_advice, m_link}) {
        drawing->redraw();
    }
}

} // namespace gavestan
