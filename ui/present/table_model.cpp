#include "ui/present/table_model.h"

namespace gavestan {

void TableModel::reset(const Players& players, const TableFacing& facing, const TablePicture& picture) {
    m_facing = facing;
    m_isOnStage = false;
    m_aside = {};
    m_subject.reset();
    m_asking = Asking::Nobody;
    m_asked = facing.bottom;
    m_cards.reset({}); // the old cards may have no place at the new table
    m_seats.reset(players, picture.seats);
    setDay(picture.day);
    setReadouts({});
    emit shapeChanged();
    m_cards.reset(picture.cards);
}

QString TableModel::line() const {
    const LanguageScope readers(m_textPreferences);
    return textOf(lineToWord());
}

void TableModel::sayOf(std::optional<Seat> subject, const Phrase& line) {
    m_subject = subject;
    m_line = line;
    m_aside = {};
    emit wordsChanged();
    emit said(this->line());
}

void TableModel::sayAgain(const Phrase& line) {
    m_subject = m_seats.litSeat();
    m_line = line;
    m_aside = {};
    emit wordsChanged();
}

void TableModel::sayAloud(const Phrase& sentence) {
    const LanguageScope readers(m_textPreferences);
    emit said(sentence());
}

void TableModel::sayAside(const Phrase& aside) {
    m_aside = aside;
    emit wordsChanged();
    if (aside) {
        emit said(line());
    }
}

void TableModel::setTextPreferences(const TextPreferences& textPreferences) {
    if (std::exchange(m_textPreferences, textPreferences) != textPreferences) {
        emit readerChanged();
        emit wordsChanged();
    }
}

void TableModel::ask(Seat person, const Phrase& question, std::vector<CardLook> pictures) {
    m_questionPictures = std::move(pictures);
    m_asked = person;
    m_question = question;
    setAsking(Asking::APerson);
}

void TableModel::setAsking(Asking asking) {
    if (std::exchange(m_asking, asking) != asking) {
        emit askingChanged();
    }
}

void TableModel::setOnStage(bool isOnStage) {
    m_isOnStage = isOnStage;
    m_seats.hush();
    setReadouts({m_readouts.tally});
    emit shapeChanged();
}

void TableModel::setDay(std::optional<int> day) {
    if (std::exchange(m_day, day) != day) {
        emit dayChanged();
    }
}

void TableModel::setReadouts(const Readouts& readouts) {
    m_readouts = readouts;
    emit readoutsChanged();
}

void TableModel::setPlayhead(Playhead playhead) {
    m_playhead = playhead;
    emit playheadMoved();
}

void TableModel::retranslate() {
    m_seats.retranslate();
    m_log.retranslate();
    emit wordsChanged();
}

} // namespace gavestan
