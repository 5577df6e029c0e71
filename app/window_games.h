#pragma once

namespace gavestan {

/// Registers the games that the window offers. Call it once, before the command line is read.
void registerWindowGames();

} // namespace gavestan
