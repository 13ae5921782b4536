#pragma once

namespace chicane {

/// The whole program: a command if the arguments name one, otherwise the editor. Returns the exit status.
int runChicane(int argc, char** argv);

} // namespace chicane
