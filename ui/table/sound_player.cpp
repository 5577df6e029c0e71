#include "ui/table/sound_player.h"

#include "core/game/names.h"
#include "core/records/qt_text.h"
#include "ui/table/sound_system.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QTimer>

#include <map>
#include <memory>

namespace gavestan {

class SoundPlayer::Speaker : public QObject {
public:
    Speaker() {
        // An effect that has played keeps its device open and a timer running, so all go after a silence.
        constexpr int longerThanAnySound = 2500;
        m_silence.setInterval(longerThanAnySound);
        m_silence.setSingleShot(true);
        connect(&m_silence, &QTimer::timeout, this, [this] { m_effects.clear(); });
    }

    void play(Sound sound, float loudness) {
        m_hasServer = m_hasServer || isSoundServerUp();
        const QAudioDevice device = m_hasServer ? QMediaDevices::defaultAudioOutput() : QAudioDevice();
        if (device.isNull()) {
            return;
        }
        // A new effect each time: it follows the default device, and in Qt 6.4 one that is played again
        // can come late or not at all.
        const auto& effect = m_effects[sound] = std::make_unique<QSoundEffect>(device);
        effect->setSource(QUrl("qrc:/sounds/" + toQString(sound.name) + ".wav"));
        effect->setVolume(loudness);
        effect->play();
        m_silence.start();
    }

private:
    bool m_hasServer = false;
    QTimer m_silence{this};
    std::map<Sound, std::unique_ptr<QSoundEffect>> m_effects;
};

SoundPlayer::~SoundPlayer() {
    m_thread.quit();
    m_thread.wait();
}

void SoundPlayer::play(Sound sound) {
    if (m_volume == 0) {
        return;
    }
    if (m_speaker == nullptr) { // not before the first sound, so that the window opens sooner
        prepareSoundSystem();
        m_speaker = new Speaker;
        // From Qt 6.10 effects share one mixer, which crashes the program if another thread made it.
        if constexpr (QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)) {
            m_speaker->setParent(&m_thread);
        } else {
            m_speaker->moveToThread(&m_thread);
            connect(&m_thread, &QThread::finished, m_speaker, &QObject::deleteLater);
            m_thread.start();
        }
    }
    const float share = static_cast<float>(m_volume) / 100;
    // Squared, so that equal steps of volume sound about equal.
    QMetaObject::invokeMethod(m_speaker,
                              [speaker = m_speaker, sound, share] { speaker->play(sound, share * share); });
}

} // namespace gavestan
