#pragma once

#include "ui/book/figures_page.h"
#include "ui/book/past_games_page.h"
#include "ui/kit/cached_drawing.h"
#include "ui/kit/carpet_screen.h"
#include "ui/present/people_model.h"
#include "ui/shell/dialog_stack.h"

#include <QFutureWatcher>

namespace gavestan {

/// The family record book: chooses a person and a game, and shows their figures or their past games.
class BookScreen : public CarpetScreen {
    Q_OBJECT

public:
    /// It reads the games in the background. `person` is the id to open at.
    BookScreen(DataFolder folder, People& people, const QString& person, QWidget* parent);
    ~BookScreen() override;
    Q_DISABLE_COPY_MOVE(BookScreen)

signals:
    void loaded(const QList<gavestan::FileTrouble>& troubles);
    void replayWanted(const QString& path);

private:
    void addPeople();
    void addChoices();
    void drawPerson(QPainter& painter, const QRectF& cell, const QModelIndex& index) const;
    void read();
    void changePerson();
    void askToRemovePerson();
    void showPage();

    DataFolder m_folder;
    People& m_people;
    QFutureWatcher<History> m_history;
    QList<ThrownGame> m_thrownAway;
    PastGamesModel m_games;
    PastGamesFilter m_shownGames{m_games};
    PeopleModel m_names{m_people, PeopleModel::Rows::WithEveryone};

    /// Empty for everyone.
    QString m_person;
    /// Null for all games.
    const GameKind* m_kind = nullptr;
    bool m_wantsFigures = true;
    bool m_isLoaded = false;

    ScrollList* m_peopleList = nullptr;
    Button* m_change = nullptr;
    Button* m_remove = nullptr;
    Button* m_figuresTab = nullptr;
    Button* m_gamesTab = nullptr;
    FiguresPage* m_figuresPage = nullptr;
    PastGamesPage* m_gamesPage = nullptr;
    BookPage* m_blankPage = nullptr;
};

} // namespace gavestan
