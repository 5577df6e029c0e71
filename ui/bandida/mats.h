#pragma once

#include "ui/present/table_layout.h"

namespace gavestan::bandida {

/// A mat, and where its zones lie.
struct Spread {
    SeatLayout seat;
    QRectF pile;
    QRectF hideout;
    QRectF lassos;
    QRectF ranch;
};

/// The insides of a mat, for whatever shape it has.
Spread spreadOn(const MatFrame& at);

} // namespace gavestan::bandida
