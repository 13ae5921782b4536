#include "app/views/plan_view.h"

#include "app/playtest/control_map.h"
#include "app/playtest/run_list.h"
#include "app/playtest/session.h"
#include "app/views/playtest_marks.h"
#include "app/views/scrolling.h"
#include "core/render/plan_scene.h"
#include "core/render/rasteriser.h"
#include "core/tools/picking.h"
#include "core/tools/plan_gestures.h"
#include "core/tools/plan_marks.h"

#include <QCursor>

namespace chicane {

void PlanView::componentComplete()
{
    CanvasItem::componentComplete();
    connect(&plan(), &PlanTools::viewChanged, this, &PlanView::refreshPicture);
    connect(&plan(), &PlanTools::toolChanged, this, &PlanView::hoverAgain);
    connect(&editor(), &Editor::playheadChanged, this, &PlanView::followPlayhead);
    connect(&editor(), &Editor::documentChanged, this, [this] { m_playhead = editor().playhead(); });
    connect(workspace().playtest()->runs(), &RunList::changed, this, &PlanView::refreshMarks);
    connect(workspace().driving(), &Driving::activeChanged, this, &PlanView::refreshMarks);
    connect(this, &QQuickItem::visibleChanged, this, &PlanView::takeSize);
    takeSize();
    hoverAgain();
}

void PlanView::geometryChange(const QRectF& now, const QRectF& before)
{
    CanvasItem::geometryChange(now, before);
    if (isComponentComplete())
        takeSize();
}

/// The workspaces' plans share one camera.
void PlanView::takeSize()
{
    if (!isVisible())
        return;
    camera().size = size();
    if (plan().fitted())
        plan().fitAll();
}

/// When another view or the car takes the camera out of sight, the plan goes with it.
void PlanView::followPlayhead()
{
    const bool moved = std::exchange(m_playhead, editor().playhead()) != editor().playhead();
    if (!moved || !isVisible() || editor().path().empty() || (pointer() && !workspace().driving()->active()))
        return;
    const PathSample eye = editor().path().sample(m_playhead);
    const Vec3 point{eye.pose.position, eye.height};
    if (!camera().frame().grown(-12).contains(camera().toScreen(point)))
        plan().moveCamera([&](PlanCamera& own) { own.pin(point, own.frame().centre()); });
}

void PlanView::drawPicture(QImage& picture, QSize /*pixels*/, double pixelRatio)
{
    m_drawnWith = camera();
    rasterise(buildDrawList(PlanScene{editor().network(), camera(), pixelRatio, plan().context().contents(), shading(),
                                      editor().sketch()},
                            workspace().textures()),
              picture);
}

void PlanView::mark(Overlay& overlay) const
{
    Playtest& playtest = *workspace().playtest();
    const CarState car = playtest.active() ? playtest.session()->car() : workspace().driving()->car();
    markPlan(overlay, plan().context(), {workspace().previewAspect, car.offset});
    markPlaytestOnPlan(overlay, workspace(), camera());
    plan().tool().draw(overlay);
}

std::unique_ptr<Gesture> PlanView::press(const Pointer& pointer, Qt::MouseButton button)
{
    return button == Qt::LeftButton ? plan().tool().press(pointer) : dragView(plan().context(), pointer);
}

std::optional<MenuSpot> PlanView::menuSpotAt(Vec2 pixel)
{
    // In the middle of drawing, a right click ends the road.
    if (plan().tool().finish()) {
        plan().use(plan().toolId());
        return {};
    }
    const PlanContext& context = plan().context();
    MenuSpot spot{.ofView = {"here.paste", "edit.selectAll", "-", "tool.select", "tool.draw", "tool.place",
                             "tool.measure", "-", "view.fit", "view.isometric", "view.grid"},
                  .record = recordAt(context, pixel),
                  .onPlan = context.groundAt(pixel).at,
                  .onRoad = roadAt(context, pixel)};
    if (const std::optional<SpanId> planter = planterAt(context, pixel); planter && !spot.record)
        spot.record = *planter;
    if (spot.onRoad)
        spot.onStage = editor().path().distanceOf(spot.onRoad->road, spot.onRoad->at.distance);
    return spot;
}

void PlanView::hover(std::optional<Pointer> pointer)
{
    plan().tool().hover(pointer);
    setCursor(plan().tool().cursor());
    plan().pointer = pointer ? std::optional(plan().context().groundAt(pointer->at).at) : std::nullopt;
    if (workspace().art()->active())
        return;
    // A plan that is merely resized or redrawn must not take the driver's keys off the status line.
    if (!pointer && workspace().playtest()->active()) {
        workspace().status()->setHint(workspace().playtest()->controls()->summary(), {});
        return;
    }
    const Vec2 at = plan().pointer.value_or(Vec2());
    workspace().status()->setHint(
        plan().tool().hint(), plan().pointer ? tr("E %1   N %2").arg(at.x, 0, 'f', 1).arg(at.y, 0, 'f', 1) : QString());
}

void PlanView::wheel(const Pointer& pointer, double notches)
{
    camera().zoomAt(pointer.at, zoomOf(notches));
    refreshPicture();
}

void PlanView::gestureMoved()
{
    if (camera() != m_drawnWith)
        refreshPicture();
}

} // namespace chicane
