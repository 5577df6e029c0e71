#pragma once

#include <QString>
#include <QStringList>

#include <span>
#include <string_view>

namespace gavestan {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QStringList toQStringList(std::span<const std::string_view> texts) {
    QStringList list;
    for (const std::string_view text : texts) {
        list.append(toQString(text));
    }
    return list;
}

} // namespace gavestan
