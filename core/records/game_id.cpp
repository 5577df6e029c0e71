#include "core/records/game_id.h"

#include <QRandomGenerator>

namespace gavestan {
namespace {

/// `0` stands for a digit, and `f` for a hexadecimal one. The last part is the game's number in its match.
constexpr QStringView idPattern = u"00000000-000000-ffffffff-0000000";
constexpr qsizetype matchIdLength = 24;

} // namespace

QString newGameId() {
    return QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-") +
           QString::number(QRandomGenerator::system()->generate(), 16).rightJustified(8, u'0');
}

bool isOurKindOfId(QStringView id) {
    const auto fits = [](QChar given, QChar wanted) {
        const bool isDigit = given >= u'0' && given <= u'9';
        const bool isLetter = given >= u'a' && given <= u'f';
        return wanted == u'-' ? given == wanted : isDigit || (wanted == u'f' && isLetter);
    };
    return id.size() >= matchIdLength && !id.endsWith(u'-') &&
           std::ranges::equal(id, idPattern.left(id.size()), fits);
}

QString idOfNextInMatch(const Record& record) {
    if (!record.match || !isOurKindOfId(record.id)) {
        return {};
    }
    return record.id.left(matchIdLength) + u'-' + QString::number(record.match->game + 1);
}

void Identity::applyTo(Record& record) const {
    record.id = id;
    record.helped += helped;
    record.helped.removeDuplicates();
}

} // namespace gavestan
