#pragma once

#include "app/workspace/command_action.h"

namespace chicane {

class Workspace;

/// An action for each tile that the library has now, which chooses it in the Design workspace.
std::unique_ptr<ActionRegistry> libraryActions(Workspace& workspace);

} // namespace chicane
