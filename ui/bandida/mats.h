#pragma once

#include "ui/present/table_layout.h"

namespace gavestan::bandida {

/// A mat, and where its zones lie.
struct MatZones {
    SeatLayout seat;
    QRectF pile;
    QRectF hideout;
    QRectF lassos;
    QRectF ranch;
};

/// The insides of a mat, for whatever shape it has.
MatZones spreadOn(const MatLayout& at);
/// The mat of a seat whose side has its lassos, its ranch and its score.
MatZones partnersMat(const MatLayout& at);

} // namespace gavestan::bandida
