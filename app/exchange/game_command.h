#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

namespace chicane {

/// A program and its arguments. No shell sees them, so a stage's name is one argument whatever it holds.
struct GameCommand {
    QString program;
    QStringList arguments;
    QString folder;

    /// A line for each part, to show the user.
    QStringList described() const;
    /// The game runs on by itself.
    Status start() const;
};

/// The project's command with {project}, {export} and {stage} filled in. It runs in the project's folder.
Result<GameCommand> gameCommandOf(const Document& document, StageId stage, const QString& projectPath);

} // namespace chicane
