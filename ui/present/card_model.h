#pragma once

#include "ui/present/table_picture.h"

#include <QAbstractListModel>

#include <cstdint>
#include <functional>
#include <vector>

namespace gavestan {

struct CardMove {
    /// `Matching` takes a card that already shows `face`, and a chosen one first.
    enum class Take : std::uint8_t { Top, Matching };
    enum class Put : std::uint8_t { Top, Bottom, Sorted };

    Zone from;
    Zone to;
    /// What it shows when it arrives.
    Face face{};
    Take take = Take::Top;
    Put put = Put::Top;
};

/// A row for each card and token on the table. It holds only what can be seen: a card that is face down has
/// no face here.
/// The cards that a person may choose are checkable, and the chosen ones are checked.
class CardModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t { ZoneRole = Qt::UserRole, DepthRole, FaceRole, PointedAtRole };

    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    void reset(const std::map<Zone, std::vector<Face>>& zones);
    std::map<Zone, std::vector<Face>> zones() const;

    void add(Zone zone, Face face);
    void move(const CardMove& move);
    /// Turns over the lowest card of the zone that shows `before`, if there is one.
    void flip(Zone zone, Face before, Face after);

    /// Gives each card of the zone that can be seen the face that `changed` makes of its own.
    void reface(Zone zone, const std::function<FaceCode(FaceCode)>& changed);

    /// Lets the cards of one zone be chosen, or of none.
    void offer(std::optional<Zone> zone);
    /// The faces of the chosen cards, bottom card first.
    std::vector<FaceCode> chosen() const;
    void chooseOnly(std::optional<int> row);
    /// Chooses one more such card, if one can be seen.
    void choose(const HeldCard& wanted);
    /// Marks one card like each of these, if it can be seen, and no others.
    void pointAt(std::vector<HeldCard> wanted);

signals:
    /// A person has chosen a card, or put one back.
    void chosenByPerson(int row);

private:
    struct Card {
        Zone zone;
        int place = 0;
        Face face;
        bool chosen = false;
        bool isPointedAt = false;
    };

    Card& cardAt(int row) { return m_cards.at(static_cast<std::size_t>(row)); }
    const Card& cardAt(int row) const { return m_cards.at(static_cast<std::size_t>(row)); }
    std::vector<int> rowsIn(Zone zone) const;
    void renumber(const std::vector<int>& rows);
    void announce(int row);

    std::vector<Card> m_cards;
    std::optional<Zone> m_offered;
};

} // namespace gavestan
