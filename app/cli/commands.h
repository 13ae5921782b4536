#pragma once

#include "app/cli/command.h"
#include "core/formats/formats.h"

namespace chicane {

Command infoCommand();
Command convertCommand();
Command renderCommand();
Command generateCommand();

/// The format that --format names, or else the one for the file's extension.
Result<const Format*> outputFormat(Arguments& arguments, const QString& path);
QCommandLineOption formatOption();

} // namespace chicane
