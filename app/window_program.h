#pragma once

namespace gavestan {

/// Reads the command line, shows the window until it is closed, and gives the exit status.
int runWindowProgram(int argc, char** argv);

} // namespace gavestan
