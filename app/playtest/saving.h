#pragma once

#include "core/base/result.h"

#include <functional>

namespace chicane {

class Workspace;

/// Asks for a file with the suffix of `suggestedName`, lets `write(path)` write it, and says how that went.
void askAndWrite(Workspace& workspace, const QString& title, const QString& kind, const QString& suggestedName,
                 const std::function<Status(const QString&)>& write);

} // namespace chicane
