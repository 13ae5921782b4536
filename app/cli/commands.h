#pragma once

#include "app/cli/command.h"

namespace chicane {

Command infoCommand();
Command convertCommand();
Command renderCommand();

} // namespace chicane
