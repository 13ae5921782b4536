#include "core/base/enlist.h"
#include "core/tools/plan_tool.h"

namespace chicane {

std::vector<ToolKind> toolKinds()
{
    std::vector<ToolKind> tools;
    CHICANE_ENLIST(tools, selectTool);
    CHICANE_ENLIST(tools, transformTool);
    CHICANE_ENLIST(tools, drawTool);
    CHICANE_ENLIST(tools, roundaboutTool);
    CHICANE_ENLIST(tools, placeTool);
    CHICANE_ENLIST(tools, spanTool);
    CHICANE_ENLIST(tools, routeTool);
    CHICANE_ENLIST(tools, forkTool);
    CHICANE_ENLIST(tools, measureTool);
    return tools;
}

} // namespace chicane
