#pragma once

#include "ui/present/card_look.h"
#include "ui/present/card_model.h"
#include "ui/present/log_model.h"
#include "ui/present/readouts.h"
#include "ui/present/seat_model.h"
#include "ui/present/table_facing.h"
#include "ui/present/table_layout.h"

#include <QObject>

namespace gavestan {

/// How far a game has been acted out: so many steps into an event.
struct Playhead {
    std::size_t event = 0;
    std::size_t steps = 0;

    auto operator<=>(const Playhead&) const = default;
};

/// Everything that the table shows: its three item models, and the few things that there is only one of.
class TableModel : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    CardModel& cards() { return m_cards; }
    SeatModel& seats() { return m_seats; }
    LogModel& log() { return m_log; }
    Banter& banter() { return m_banter; }

    /// Lays the table anew. The log stays.
    void reset(const Players& players, const TableFacing& facing, const TablePicture& picture);
    TablePicture picture() const { return {m_cards.zones(), m_seats.statuses(), m_day}; }
    const Players& players() const { return m_seats.players(); }
    const TableFacing& facing() const { return m_facing; }

    /// The one line that says what is happening, or whose turn it is.
    QString line() const;
    const Phrase& lineToWord() const { return m_aside ? m_aside : m_line; }
    /// Whom the line is about. The two only ever change together.
    std::optional<Seat> subject() const { return m_subject; }
    void sayOf(std::optional<Seat> subject, const Phrase& line);
    /// It is about the seat that is lit.
    void say(const Phrase& line) { sayOf(m_seats.litSeat(), line); }
    /// Only screen readers give it.
    void sayAloud(const Phrase& sentence);
    /// Shows a line that is no news, and so is not announced.
    void sayAgain(const Phrase& line);

    /// An explanation that stands in for the line until the line changes. Empty to take it away.
    const Phrase& aside() const { return m_aside; }
    void sayAside(const Phrase& aside);

    /// Of whoever the line and the buttons are meant for.
    const TextPreferences& textPreferences() const { return m_textPreferences; }
    void setTextPreferences(const TextPreferences& textPreferences);

    Asking asking() const { return m_asking; }
    /// The person who was asked last, and what.
    Seat asked() const { return m_asked; }
    const Phrase& question() const { return m_question; }
    const std::vector<CardLook>& questionPictures() const { return m_questionPictures; }
    void ask(Seat person, const Phrase& question, std::vector<CardLook> pictures);
    void setAsking(Asking asking);

    bool isOnStage() const { return m_isOnStage; }
    void setOnStage(bool isOnStage);

    std::optional<int> day() const { return m_day; }
    void setDay(std::optional<int> day);

    const Readouts& readouts() const { return m_readouts; }
    void setReadouts(const Readouts& readouts);

    /// It means the same from every viewpoint, so other screens can keep in step with this one.
    Playhead playhead() const { return m_playhead; }
    void setPlayhead(Playhead playhead);

    void retranslate();

signals:
    /// The seats or the zones belong somewhere else now.
    void shapeChanged();
    void wordsChanged();
    void readerChanged();
    void said(const QString& words);
    void askingChanged();
    void dayChanged();
    void readoutsChanged();
    void playheadMoved();

private:
    CardModel m_cards;
    SeatModel m_seats;
    LogModel m_log;
    Banter m_banter;
    TableFacing m_facing;
    TextPreferences m_textPreferences;
    Phrase m_line;
    Phrase m_aside;
    std::optional<Seat> m_subject;
    Asking m_asking = Asking::Nobody;
    Seat m_asked{};
    Phrase m_question;
    std::vector<CardLook> m_questionPictures;
    bool m_isOnStage = false;
    std::optional<int> m_day;
    Readouts m_readouts;
    Playhead m_playhead;
};

} // namespace gavestan
