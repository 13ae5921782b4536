#include "app/workspace/plan_tools.h"

#include "core/tools/select_tool.h"

namespace chicane {

PlanTools::PlanTools(Editor& editor) : m_context{editor}
{
    add<SelectTool>(m_current);
    connect(&editor, &Editor::documentReplaced, this, [this] {
        m_context.roadType = availableRoadTypes(m_context.editor.document()).front();
        m_context.objectType = bundledObjectTypes().front();
        use(m_context.editor.document().all<Road>().empty() ? "draw" : "select");
        fitAll();
    });
}

void PlanTools::use(const QString& id)
{
    m_context.editor.interrupt();
    tool().finish();
    tool().hover({});
    m_current = id;
    emit toolChanged();
}

void PlanTools::setShowsGrid(bool shown)
{
    m_showsGrid = shown;
    emit viewChanged();
}

void PlanTools::zoom(double factor)
{
    PlanCamera& camera = m_context.camera;
    camera.zoomAt(camera.toScreen(camera.centre), factor);
    emit viewChanged();
}

void PlanTools::fitAll()
{
    m_context.camera.fit(m_context.editor.network().bounds());
    m_fitted = m_context.camera;
    emit viewChanged();
}

} // namespace chicane
