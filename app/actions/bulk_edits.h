#pragma once

#include "app/workspace/workspace.h"
#include "core/tools/bulk_edit.h"

// Changes to so much of a project that they are made in the background, behind a progress box with Cancel.

namespace chicane {

void applyInBackground(Workspace& workspace, const BulkEdit& edit);

/// These go to the background only if the step is a large one.
void goToAnyStep(Workspace& workspace, size_t index);
void undoAnyStep(Workspace& workspace);
void redoAnyStep(Workspace& workspace);

/// Deletes the selection.
BulkEdit erasing(const Editor& editor, const QString& label);

} // namespace chicane
