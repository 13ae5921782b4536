#pragma once

// Each subject declares its own actions. The order here is that of the list of keys.

namespace chicane {

class Workspace;

void addFileActions(Workspace& workspace);
void addEditActions(Workspace& workspace);
void addClipboardActions(Workspace& workspace);
void addNetworkActions(Workspace& workspace);
void addProjectActions(Workspace& workspace);
void addToolActions(Workspace& workspace);
void addStageActions(Workspace& workspace);
void addSceneryActions(Workspace& workspace);
void addViewActions(Workspace& workspace);
void addWindowActions(Workspace& workspace);
/// Those of context menus, which act on the place that was clicked.
void addSpotActions(Workspace& workspace);
void addLanguageActions(Workspace& workspace);

} // namespace chicane
