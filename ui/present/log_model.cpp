#include "ui/present/log_model.h"

namespace gavestan {

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_sentences.size());
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    return textOf(m_sentences.at(static_cast<std::size_t>(index.row())));
}

void LogModel::reset(std::vector<Phrase> sentences) {
    beginResetModel();
    m_sentences = std::move(sentences);
    endResetModel();
}

void LogModel::append(const Phrase& sentence) {
    beginInsertRows({}, rowCount(), rowCount());
    m_sentences.push_back(sentence);
    endInsertRows();
}

void LogModel::retranslate() {
    if (!m_sentences.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

} // namespace gavestan
