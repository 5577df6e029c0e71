#pragma once

// What each system needs before Qt's audio is first used.
namespace gavestan {

/// To be called on the main thread.
void prepareSoundSystem();

/// Qt 6.4 never looks again for a PulseAudio server that was not there at first, so its audio must be left
/// alone until this is true. It can block.
bool isSoundServerUp();

} // namespace gavestan
