#pragma once

#include <QAbstractListModel>

#include <functional>

namespace gavestan {

/// The role in which a model gives a row's whole value, for a delegate to draw.
inline constexpr int valueRole = Qt::UserRole;

template <class Value>
Value valueAt(const QModelIndex& index) {
    return index.data(valueRole).value<Value>();
}

/// A row for each value. Its text, which is what a screen reader says, is worded each time that it is asked
/// for.
template <class Value>
class ValueListModel : public QAbstractListModel {
public:
    using InWords = std::function<QString(const Value&)>;

    explicit ValueListModel(InWords inWords, QObject* parent = nullptr)
        : QAbstractListModel(parent), m_inWords(std::move(inWords)) {}

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_values.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.isValid() && role == valueRole) {
            return QVariant::fromValue(m_values.at(index.row()));
        }
        return index.isValid() && role == Qt::DisplayRole ? m_inWords(m_values.at(index.row())) : QVariant();
    }

    const QList<Value>& values() const { return m_values; }

    void setValues(QList<Value> values) {
        beginResetModel();
        m_values = std::move(values);
        endResetModel();
    }

private:
    InWords m_inWords;
    QList<Value> m_values;
};

} // namespace gavestan
