#include "tests/ui/screen_reader.h"

#include <QMetaEnum>
#include <QWidget>

namespace gavestan::test {

QList<QAccessibleInterface*> accessibleThings(QWidget& window) {
    QList<QAccessibleInterface*> things{QAccessible::queryAccessibleInterface(&window)};
    for (int next = 0; next < things.size(); ++next) {
        const QAccessibleInterface* parent = things[next];
        for (int child = 0; child < parent->childCount(); ++child) {
            if (QAccessibleInterface* thing = parent->child(child);
                thing != nullptr && thing->state().invisible == 0) {
                things.append(thing);
            }
        }
    }
    return things;
}

QStringList accessibleTexts(QWidget& window) {
    QStringList texts;
    for (const QAccessibleInterface* thing : accessibleThings(window)) {
        const QStringList parts{QMetaEnum::fromType<QAccessible::Role>().valueToKey(thing->role()),
                                thing->text(QAccessible::Name), thing->text(QAccessible::Description)};
        texts.append(parts.join(u'|').remove(QChar(0x2068)).remove(QChar(0x2069)));
    }
    return texts;
}

QAccessibleInterface* findAccessible(QWidget& window, QAccessible::Role role, const QString& words) {
    for (QAccessibleInterface* thing : accessibleThings(window)) {
        if (thing->role() == role && thing->text(QAccessible::Name).contains(words)) {
            return thing;
        }
    }
    return nullptr;
}

} // namespace gavestan::test
