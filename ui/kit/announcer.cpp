#include "ui/kit/announcer.h"

namespace gavestan {

Announcer::Announcer(QWidget* parent) : AccessibleWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(1, 1);
    setAccessibleText({QAccessible::Notification, [this] { return m_latest; }});
}

void Announcer::announce(const QString& sentence) {
    if (sentence.isEmpty() || m_waiting.endsWith(sentence)) {
        return;
    }
    m_waiting.append(sentence);
    if (m_waiting.size() == 1) {
        QMetaObject::invokeMethod(this, &Announcer::speakOut, Qt::QueuedConnection);
    }
}

void Announcer::speakOut() {
    m_latest = std::exchange(m_waiting, {}).join(u' ');
    QAccessibleEvent renamed(this, QAccessible::NameChanged);
    QAccessible::updateAccessibility(&renamed);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent announcement(this, m_latest);
    QAccessible::updateAccessibility(&announcement);
#else
    // Before Qt had announcements: Linux's readers speak a notification as it shows, and the others an alert.
    for (const QAccessible::Event kind : {QAccessible::ObjectShow, QAccessible::Alert}) {
        QAccessibleEvent event(this, kind);
        QAccessible::updateAccessibility(&event);
    }
#endif
}

} // namespace gavestan
