#pragma once

#include "core/session/background_job.h"
#include "ui/kit/cached_drawing.h"
#include "ui/kit/carpet_screen.h"
#include "ui/present/people_model.h"
#include "ui/screens/book/badges_page.h"
#include "ui/screens/book/blank_page.h"
#include "ui/screens/book/family_page.h"
#include "ui/screens/book/figures_page.h"
#include "ui/screens/book/past_games_page.h"
#include "ui/shell/shell.h"

namespace gavestan {

/// The family record book: chooses a person and a game, and shows their figures, badges or past games.
class BookScreen : public CarpetScreen, public Screen {
    Q_OBJECT

public:
    /// It reads the games in the background. `person` is the id to open at.
    BookScreen(const QString& person, const Shell& shell, const ProgressKeeper& progress);

    Phrase title() const override;
    Canvas& keyCanvas() override { return *this; }
    void backOut() override { m_shell.actions[Command::Home]->trigger(); }

signals:
    void loaded();
    void replayWanted(const QString& path);

protected:
    void arrange() override;

private:
    enum class Tab : std::uint8_t { Figures, Badges, Games };

    void addPeople();
    void addChoices();
    void drawPerson(QPainter& painter, const QRectF& cell, const QModelIndex& index) const;
    void followPeople();
    void read();
    void showHistory(const History& history);
    void changePerson();
    void askToRemovePerson();
    void showPage();

    const Shell& m_shell;
    const ProgressKeeper& m_progress;
    People& m_people;
    BackgroundJob<History> m_history;
    QList<ThrownGame> m_thrownAway;
    PastGamesModel m_games;
    PastGamesFilter m_shownGames{m_games};
    PeopleModel m_names{m_people, PeopleModel::Rows::WithEveryone};

    /// The id of the person whose page shows. Empty for everyone.
    QString m_person;
    /// The game whose figures show. Null for all games.
    const GameKind* m_kind = nullptr;
    Tab m_tab = Tab::Figures;
    /// Who was who when the games were read.
    QMap<QString, QString> m_sameAs;
    bool m_isLoaded = false;

    ScrollList* m_peopleList = nullptr;
    Button* m_change = nullptr;
    Button* m_remove = nullptr;
    /// The tabs in their order, and then the games.
    QList<Button*> m_choices;
    Button* m_badgesTab = nullptr;
    Button* m_gamesTab = nullptr;
    FiguresPage* m_figuresPage = nullptr;
    FamilyPage* m_familyPage = nullptr;
    BadgesPage* m_badgesPage = nullptr;
    PastGamesPage* m_gamesPage = nullptr;
    BlankPage* m_blankPage = nullptr;
};

} // namespace gavestan
