#pragma once

#include "ui/kit/sheet.h"
#include "ui/model/player.h"

namespace gavestan {

/// The choices of language for one person, with following the table's first.
Sheet::OptionRow languageOptions(const QString& name, std::optional<Language> chosen,
                                 const std::function<void(std::optional<Language>)>& choose);
Sheet::OptionRow textSizeOptions(const QString& name, bool isLarge, const std::function<void(bool)>& choose);

/// A row for each person at the table: their language, their text size and, in a game, who plays their chair.
class PlayersSheet : public Sheet {
    Q_OBJECT

public:
    PlayersSheet(const Cast& cast, bool isInAGame, QWidget* parent);

signals:
    void changed(gavestan::Seat seat, const gavestan::Player& player);

private:
    void addRow(Seat seat, qreal top, bool isInAGame);
    void change(Seat seat, const std::function<void(Player&)>& edit);

    Cast m_cast;
};

} // namespace gavestan
