#include "core/base/text.h"
#include "core/tools/picking.h"
#include "core/tools/plan_marks.h"
#include "core/tools/plan_tool.h"

namespace chicane {
namespace {

/// Shows the length, bearing and rise of a dragged line. It changes nothing.
class MeasureTool : public PlanTool {
public:
    using PlanTool::PlanTool;

    QString hint() const override;
    void hover(std::optional<Pointer>) override {}
    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    bool finish() override { return std::exchange(m_ends, {}).has_value(); }
    void draw(Overlay& overlay) const override;

private:
    QString reading() const;

    std::optional<std::array<Vec3, 2>> m_ends;
};

} // namespace

QString MeasureTool::hint() const
{
    return m_ends ? Text::tr("Measured: %1").arg(reading())
                  : Text::tr("Measure: drag from one place to another; the ends snap to nodes and roads");
}

QString MeasureTool::reading() const
{
    const auto& [from, to] = *m_ends;
    const QString level = lengthAndBearing(to.at - from.at);
    return std::abs(to.z - from.z) < 0.05 ? level
                                          : Text::tr("%1 · rises %2 m").arg(level, roundedNumber(to.z - from.z, 1));
}

std::unique_ptr<Gesture> MeasureTool::press(const Pointer& pointer)
{
    const auto pointAt = [this](Vec2 pixel) { return pointOf(context(), spotAt(context(), {pixel})); };
    m_ends.reset();
    return std::make_unique<ViewGesture>([this, pointAt, from = pointAt(pointer.at)](Vec2 pixel) {
        m_ends = {from, pointAt(pixel)};
    });
}

void MeasureTool::draw(Overlay& overlay) const
{
    if (!m_ends)
        return;
    const Vec2 from = camera().toScreen(m_ends->front());
    const Vec2 to = camera().toScreen(m_ends->back());
    overlay.lines.push_back({{from, to}, Ink::Selected});
    overlay.handles.insert(overlay.handles.end(), {{from, Overlay::Shape::Circle, Ink::Selected},
                                                   {to, Overlay::Shape::Circle, Ink::Selected}});
    overlay.labels.push_back({(from + to) / 2 + Vec2{8, -10}, reading(), Ink::Selected});
}

ToolKind measureTool()
{
    return {
        .id = "measure", .title = Text::tr("Measure"), .icon = "straighten", .key = "M", .make = makeTool<MeasureTool>};
}

} // namespace chicane
