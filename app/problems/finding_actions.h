#pragma once

#include "core/checks/finding.h"

// What the window does with one finding.

namespace chicane {

class Editor;
class Workspace;

/// Its distance if it is on the stage that is shown, and otherwise its place on the plan.
QString placeTextOf(const Editor& editor, const Finding& finding);

/// Selects its culprits and takes the plan there, and the camera too if any stage passes it. It may be out of date.
void goTo(Workspace& workspace, const Finding& finding);

/// Empty if it has no fix.
QString fixNameOf(const Finding& finding);
/// As one undo step. The finding must be one of the committed document.
void applyFix(Workspace& workspace, const Finding& finding);

} // namespace chicane
