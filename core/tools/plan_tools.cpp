#include "core/tools/plan_tools.h"

namespace chicane {

PlanTools::PlanTools(Editor& editor) : m_context{editor}
{
    for (const ToolKind& kind : toolKinds())
        m_tools[kind.id] = kind.make(m_context);
    connect(&editor, &Editor::documentReplaced, this, [this] {
        const Table<RoadType>& types = m_context.editor.document().all<RoadType>();
        m_context.roadType = types.empty() ? bundledRoadTypes().front() : *types.begin();
        m_context.objectType = bundledObjectTypes().front();
        m_context.layer = {};
        m_context.spanPreset = bundledSpans().front();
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

void PlanTools::moveCamera(const std::function<void(PlanCamera&)>& move)
{
    move(m_context.camera);
    emit viewChanged();
}

void PlanTools::setIsometric(bool on)
{
    const bool wasFitted = fitted();
    const PlanCamera before = m_context.camera;
    m_context.camera.setIsometric(on);
    fitAll();
    if (wasFitted)
        return;
    moveCamera([&](PlanCamera& camera) {
        camera.centre = before.centre;
        camera.scale = before.scale;
        camera.centreHeight = m_context.editor.network().ground().heightAt(before.centre);
    });
}

void PlanTools::fitAll()
{
    fitToNetwork(m_context.camera, m_context.editor.network());
    m_fitted = m_context.camera;
    emit viewChanged();
}

} // namespace chicane
