#include "core/base/text.h"
#include "core/edit/drawing.h"
#include "core/tools/picking.h"
#include "core/tools/plan_marks.h"
#include "core/tools/plan_tool.h"

namespace chicane {
namespace {

/// Lays a roundabout: a click gives one of the last size, and a drag from its middle sets the size.
class RoundaboutTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    QString hint() const override;
    void hover(std::optional<Pointer> pointer) override;
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void draw(Overlay& overlay) const override;

private:
    class Sizing;

    std::optional<Vec3> m_centre;
    double m_radius = 20;
};

} // namespace

class RoundaboutTool::Sizing : public Gesture {
public:
    Sizing(RoundaboutTool& tool, const Spot& centre)
        : m_tool(tool), m_centre(centre), m_draft(tool.editor(), Text::tr("Add roundabout"))
    {
        show();
    }

    void move(const Pointer& pointer) override
    {
        const PlanContext& context = m_tool.context();
        const double reach = norm(context.camera.toPlan(pointer.at, m_tool.m_centre->z) - m_centre.position);
        m_tool.m_radius = std::max(roundTo(reach, context.snapToGrid ? context.camera.gridStep() : 0.5),
                                   context.currentRoadType().drawnWidth());
        show();
    }

    void finish() override { m_draft.commit(); }

private:
    void show()
    {
        m_draft.rewind();
        m_draft.show(
            drawRoundabout(m_tool.editor().network(), m_centre, m_tool.m_radius, m_tool.context().currentRoadType())
                .map(&DrawnRoad::document));
    }

    RoundaboutTool& m_tool;
    Spot m_centre;
    Draft m_draft;
};

QString RoundaboutTool::hint() const
{
    return Text::tr("Roundabout: click a crossing, a road or open ground, or drag from there to set its radius");
}

void RoundaboutTool::hover(std::optional<Pointer> pointer)
{
    m_centre = pointer ? std::optional(pointOf(context(), spotAt(context(), *pointer))) : std::nullopt;
}

std::unique_ptr<Gesture> RoundaboutTool::press(const Pointer& pointer)
{
    hover(pointer);
    return std::make_unique<Sizing>(*this, spotAt(context(), pointer));
}

void RoundaboutTool::draw(Overlay& overlay) const
{
    if (!m_centre)
        return;
    overlay.lines.push_back(ringAround(camera(), *m_centre, m_radius));
    overlay.labels.push_back(
        {camera().toScreen(*m_centre) + Vec2{10, -12}, Text::tr("Radius %1 m").arg(roundedNumber(m_radius, 1))});
}

ToolKind roundaboutTool()
{
    return {.id = "roundabout",
            .title = Text::tr("Roundabout"),
            .icon = "roundabout_left",
            .key = "C",
            .make = makeTool<RoundaboutTool>};
}

} // namespace chicane
