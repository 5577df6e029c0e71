#pragma once

#include "ui/model/set_up.h"
#include "ui/screens/game_files.h"

#include <QStringListModel>

// The home screen's other ways to begin.
namespace gavestan {

/// How long a match is, and whether moves can be taken back. Every tap takes effect at once.
class TermsSheet : public Sheet {
    Q_OBJECT

public:
    TermsSheet(Terms terms, const std::function<void(Terms)>& choose, QWidget* parent);

private:
    Terms m_terms;
};

/// The unfinished games, and the ways to a file and to a deal number.
class OpenSheet : public Sheet {
    Q_OBJECT

public:
    OpenSheet(QList<UnfinishedGame> games, const QList<Person>& people, QWidget* parent);

signals:
    void gameChosen(const gavestan::UnfinishedGame& game, const gavestan::Phrase& description);
    void fileWanted();
    void dealWanted();

private:
    QList<UnfinishedGame> m_games;
    QStringListModel m_descriptions;
};

/// Asks for a deal number, to be played at the table that the home screen has set.
class DealSheet : public Sheet {
    Q_OBJECT

public:
    DealSheet(const SetUp& setUp, const std::function<void(DealNumber)>& play, QWidget* parent);
};

} // namespace gavestan
