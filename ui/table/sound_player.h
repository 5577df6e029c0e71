#pragma once

#include "ui/present/sound.h"

#include <QObject>
#include <QThread>

namespace gavestan {

/// Plays the effects on a thread of its own where Qt allows, because opening an audio device can block. With
/// no device, or one that goes away, it stays silent. Nothing ever waits for a sound.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    SoundPlayer() = default;
    ~SoundPlayer() override;
    Q_DISABLE_COPY_MOVE(SoundPlayer)

    /// The volume runs from 0, which is silent, to 100.
    void setVolume(int volume) { m_volume = volume; }
    void play(Sound sound);

private:
    class Speaker;

    QThread m_thread;
    Speaker* m_speaker = nullptr;
    int m_volume = 0;
};

} // namespace gavestan
