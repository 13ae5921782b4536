#include "app/views/yard_views.h"

#include "app/art/chosen_type.h"
#include "app/art/yards.h"
#include "app/views/scrolling.h"
#include "core/art/easel.h"
#include "core/art/yard_scene.h"
#include "core/render/plan_scene.h"
#include "core/render/rasteriser.h"

namespace chicane {

void YardView::componentComplete()
{
    CanvasItem::componentComplete();
    connect(&yards(), &Yards::changed, this, &YardView::refreshPicture);
}

void YardPlanView::componentComplete()
{
    YardView::componentComplete();
    connect(&yards(), &Yards::cameraChanged, this, &YardPlanView::refreshPicture);
    connect(workspace().art(), &ArtStudio::pointedAtChanged, this, &YardPlanView::refreshMarks);
}

PlanCamera YardPlanView::camera() const
{
    return yards().camera(side(), size());
}

void YardPlanView::drawPicture(QImage& picture, QSize /*pixels*/, double pixelRatio)
{
    m_pieces.reset();
    PlanScene scene{yards().network(side()), camera(), pixelRatio};
    scene.shading = shading();
    rasterise(buildDrawList(scene, workspace().textures()), picture);
}

const std::vector<PlanPiece>& YardPlanView::pieces() const
{
    if (!m_pieces) {
        // From further off a project's pieces are specks, and there may be a great many.
        constexpr double leastScale = 0.15;
        const PlanCamera view = camera();
        const bool specks = yards().showsProject() && view.scale < leastScale;
        m_pieces = specks
                       ? std::vector<PlanPiece>()
                       : piecesIn(yards().network(side()), yards().roadType(side()), view.areaUnder(view.frame(), {}));
    }
    return *m_pieces;
}

Outline YardPlanView::onScreen(const PlanPiece& piece) const
{
    const PlanCamera view = camera();
    Outline outline;
    for (const Vec3& point : piece.outline)
        outline.push_back(view.toScreen(point));
    return outline;
}

void YardPlanView::mark(Overlay& overlay) const
{
    const std::optional<AtlasPart> part = workspace().art()->pointedAt();
    if (!part)
        return;
    for (const PlanPiece& piece : pieces()) {
        if (piece.part == part)
            lightUp(overlay, onScreen(piece), !pointer());
    }
    if (pointer())
        overlay.labels.push_back({pointer()->at + Vec2{14, -14}, nameOf(*part), Ink::Selected});
}

std::unique_ptr<Gesture> YardPlanView::press(const Pointer& pointer, Qt::MouseButton /*button*/)
{
    return std::make_unique<ViewGesture>([this, held = camera().toPlan(pointer.at, 0)](Vec2 to) {
        PlanCamera moved = camera();
        moved.pin({held}, to);
        yards().setCamera(side(), moved);
    });
}

void YardPlanView::hover(std::optional<Pointer> pointer)
{
    std::optional<AtlasPart> part;
    if (pointer && workspace().art()->chosen()->kind() == ChosenType::Kind::Roads) {
        const Vec2 point = camera().toPlan(pointer->at, 0);
        for (const PlanPiece& piece : pieces()) {
            Outline outline;
            for (const Vec3& corner : piece.outline)
                outline.push_back(corner.at);
            part = encloses(outline, point) ? piece.part : part;
        }
    }
    if (pointer)
        workspace().art()->pointIn(
            this,
            tr("Point at a piece to find it in the atlas · Drag pans · Wheel zooms · Double-click drives from here"),
            part);
    else
        workspace().art()->leave(this);
}

void YardPlanView::doubleClick(const Pointer& pointer)
{
    constexpr double standBack = 12;
    const StagePath& path = yards().path(side());
    const PlanCamera view = camera();
    const std::optional<RoadHit> hit =
        yards().network(side()).nearestRoad(view.toPlan(pointer.at, 0), 4 * grabPixels / view.scale);
    if (const std::optional<double> distance = hit ? path.distanceOf(hit->road, hit->at.distance) : std::nullopt) {
        yards().lap = path.within(*distance - standBack) / path.length();
        emit yards().lapChanged();
    }
}

void YardPlanView::wheel(const Pointer& pointer, double notches)
{
    PlanCamera zoomed = camera();
    zoomed.zoomAt(pointer.at, zoomOf(notches));
    yards().setCamera(side(), zoomed);
}

void YardDriveView::componentComplete()
{
    YardView::componentComplete();
    connect(&yards(), &Yards::lapChanged, this, &YardDriveView::refreshPicture);
}

void YardDriveView::drawPicture(QImage& picture, QSize pixels, double /*pixelRatio*/)
{
    DriveScene scene =
        lapScene(yards().network(side()), yards().path(side()), yards().lap, pixels,
                 yards().trueProjection ? DriveProjection::True : DriveProjection::Classic, !yards().showsProject());
    scene.shading = shading();
    rasterise(buildDrawList(scene, workspace().textures()), picture);
}

std::unique_ptr<Gesture> YardDriveView::press(const Pointer& /*pointer*/, Qt::MouseButton /*button*/)
{
    yards().stopOrGo();
    return nullptr;
}

void YardDriveView::hover(std::optional<Pointer> pointer)
{
    if (pointer)
        workspace().art()->pointIn(this, tr("Click to stop or go · Wheel moves along the road"));
    else
        workspace().art()->leave(this);
}

void YardDriveView::wheel(const Pointer& /*pointer*/, double notches)
{
    constexpr double metres = 2;
    if (const StagePath& path = yards().path(side()); !path.empty()) {
        yards().lap = path.within(yards().lap * path.length() + notches * metres) / path.length();
        emit yards().lapChanged();
    }
}

} // namespace chicane
