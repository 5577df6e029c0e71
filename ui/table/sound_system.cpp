#include "ui/table/sound_system.h"

#ifdef GAVESTAN_USES_PULSEAUDIO
#include <memory>
#include <pulse/simple.h>
#else
#include <QAudioDevice>
#include <QMediaDevices>
#endif

namespace gavestan {

#ifdef GAVESTAN_USES_PULSEAUDIO

void prepareSoundSystem() {}

bool isSoundServerUp() {
    constexpr pa_sample_spec format{PA_SAMPLE_S16LE, 44'100, 1};
    const std::unique_ptr<pa_simple, decltype(&pa_simple_free)> stream(
        pa_simple_new(nullptr, "Gavestan", PA_STREAM_PLAYBACK, nullptr, "Silence", &format, nullptr, nullptr,
                      nullptr),
        pa_simple_free);
    return stream != nullptr;
}

#else

void prepareSoundSystem() {
    // Qt's devices last until the program ends, and on Windows must not outlive the thread that made them
    // (QTBUG-120198).
    QMediaDevices::audioOutputs();
}

bool isSoundServerUp() {
    return true;
}

#endif

} // namespace gavestan
