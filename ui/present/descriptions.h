#pragma once

#include "ui/present/presenter.h"
#include "ui/words/phone_mark.h"

namespace gavestan {

// The table in words, for screen readers and captions. They say what can be seen, and no more.

/// All that is known of a seat, on any screen.
struct SeatFacts {
    /// Null until the table has a game.
    const Presenter* presenter = nullptr;
    Player player;
    /// What it is saying, if anything.
    QString remark;
    int matchWins = 0;
    PhoneMark phone;
    SeatStatus now;
};

/// Empty if the seat has no stamp.
std::optional<StampLook> stampOf(const SeatFacts& seat);
/// What kind of bot plays the seat, if one does.
QString seatCaption(const SeatFacts& seat);
QString describeSeat(const SeatFacts& seat);

QString cardName(const CardLook& look);
/// `faces` are the zone's cards, bottom card first.
QString describeZone(const ZoneLayout& zone, const std::vector<Face>& faces, const Presenter& presenter);
QString describeTally(const std::vector<CardTally::Count>& counts, const Presenter& presenter);

QString pointingInWords(const Player& owner, const CardLook& card);

} // namespace gavestan
