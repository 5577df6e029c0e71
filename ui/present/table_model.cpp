#include "ui/present/table_model.h"

namespace gavestan {

void TableModel::reset(const Players& players, const Seating& seating, const TablePicture& picture) {
    m_seating = seating;
    m_showdown = false;
    m_aside = {};
    m_cards.reset({}); // the old cards may have no place at the new table
    m_seats.reset(players, picture.seats);
    setAids({});
    setNote({});
    emit shapeChanged();
    m_cards.reset(picture.cards);
}

QString TableModel::line() const {
    const LanguageScope readers(m_textPreferences.language);
    return textOf(m_aside ? m_aside : m_line);
}

void TableModel::say(const Phrase& line) {
    sayAgain(line);
    emit said();
}

void TableModel::sayAgain(const Phrase& line) {
    m_line = line;
    m_aside = {};
    emit wordsChanged();
}

void TableModel::sayAside(const Phrase& aside) {
    m_aside = aside;
    emit wordsChanged();
    if (aside) {
        emit said();
    }
}

void TableModel::setTextPreferences(const TextPreferences& textPreferences) {
    if (std::exchange(m_textPreferences, textPreferences) != textPreferences) {
        emit wordsChanged();
    }
}

void TableModel::setNote(const Phrase& note) {
    m_note = note;
    emit wordsChanged();
}

void TableModel::setShowdown(bool showdown) {
    m_showdown = showdown;
    setAids({m_aids.unseen});
    setNote({});
    emit shapeChanged();
}

void TableModel::setAids(const MemoryAids& aids) {
    if (std::exchange(m_aids, aids) != aids) {
        emit aidsChanged();
    }
}

void TableModel::retranslate() {
    m_seats.retranslate();
    m_log.retranslate();
    emit wordsChanged();
}

} // namespace gavestan
