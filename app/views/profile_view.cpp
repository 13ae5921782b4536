#include "app/views/profile_view.h"

#include "app/views/playtest_marks.h"
#include "app/views/scrolling.h"
#include "core/base/text.h"
#include "core/edit/profile.h"

#include <QCursor>

namespace chicane {
namespace {

Quantity quantityOf(ProfilePlot::Lane lane)
{
    return lane == ProfilePlot::Lane::Height ? Quantity::Height : Quantity::Width;
}

} // namespace

void ProfileView::componentComplete()
{
    CanvasItem::componentComplete();
    const auto showAll = [this] { showDistances({0, std::numeric_limits<double>::infinity()}); };
    connect(&workspace(), &Workspace::fitRequested, this, showAll);
    connect(&editor(), &Editor::documentReplaced, this, showAll);
    connect(&editor(), &Editor::playheadChanged, this, &ProfileView::followPlayhead);
    connect(&editor(), &Editor::playheadChanged, this, &ProfileView::readingsChanged);
}

Range ProfileView::shownDistances() const
{
    const double length = editor().path().empty() ? 1000 : editor().path().length();
    if (!m_zoom || m_zoom->size() >= length)
        return {0, length};
    const double start = std::clamp(m_zoom->min, 0.0, length - m_zoom->size());
    return {start, start + m_zoom->size()};
}

void ProfileView::showDistances(Range distances)
{
    m_zoom = distances.size() < editor().path().length() ? std::optional(distances) : std::nullopt;
    refreshPicture();
    emit shownChanged();
}

void ProfileView::followPlayhead()
{
    const Range shown = shownDistances();
    if (m_zoom && !dragging() && !shown.contains(editor().playhead()))
        showDistances({editor().playhead() - shown.size() * 0.2, editor().playhead() + shown.size() * 0.8});
}

double ProfileView::stageDistanceAt(double x) const
{
    // Just short of the end, which on a loop would be the start again.
    return std::max(0.0, std::min(m_plot.distanceAt(x), editor().path().length() - 1e-6));
}

void ProfileView::drawPicture(QImage& picture, QSize pixels, double pixelRatio)
{
    const Range shown = shownDistances();
    m_axesHeld = dragging();
    const int samples = std::max(2, int(width() / 2));
    m_plot.show(editor().path(), editor().bends(), shown, samples, !m_axesHeld);
    m_plot.addSafeSpeed(editor().document(), editor().path(), shown, samples);
    m_plot.draw(picture, pixels, pixelRatio);

    m_handles.clear();
    for (const auto lane : {ProfilePlot::Lane::Height, ProfilePlot::Lane::Width}) {
        std::vector<ProfileKey> keys = profileKeys(editor().document(), editor().path(), quantityOf(lane));
        std::erase_if(keys, [&](const ProfileKey& key) { return !shown.contains(key.distance); });
        // Handles too close to tell apart come back when the view is zoomed in.
        if (double(keys.size()) > width() / 4)
            continue;
        for (const ProfileKey& key : keys)
            m_handles.push_back({key, lane, {m_plot.xOf(key.distance), m_plot.yOf(lane, key.value)}});
    }
}

const ProfileView::KeyHandle* ProfileView::handleAt(Vec2 pixel) const
{
    const auto nearest =
        std::min_element(m_handles.begin(), m_handles.end(), [&](const KeyHandle& a, const KeyHandle& b) {
            return norm(a.pixel - pixel) < norm(b.pixel - pixel);
        });
    const bool hit = nearest != m_handles.end() && norm(nearest->pixel - pixel) <= grabPixels;
    return hit && editor().document().contains(nearest->key.owner) ? &*nearest : nullptr;
}

QString ProfileView::readings() const
{
    const StagePath& path = editor().path();
    if (path.empty())
        return {};
    const double at = editor().playhead();
    const PathSample here = path.sample(at);
    constexpr double step = 0.5;
    const double grade =
        (path.sample(std::min(at + step, path.length())).height - path.sample(std::max(at - step, 0.0)).height) /
        (2 * step);
    const QString radius = roundedNumber(1 / std::abs(here.curvature), 0);
    const QString turning =
        here.curvature > 0 ? tr("Radius %1 m right").arg(radius) : tr("Radius %1 m left").arg(radius);
    return tr("%1 · %2 m high · %3% grade · %4 m wide")
        .arg(std::abs(here.curvature) < 1e-5 ? tr("Straight") : turning, roundedNumber(here.height, 1),
             roundedNumber(grade * 100, 1), roundedNumber(here.width, 1));
}

void ProfileView::mark(Overlay& overlay) const
{
    if (editor().path().empty())
        return;
    const Range shown = shownDistances();
    const double top = m_plot.areaOf(ProfilePlot::lanes.front()).min.y;
    const double bottom = m_plot.areaOf(ProfilePlot::lanes.back()).max.y;
    for (const Bend& bend : editor().bends()) {
        if (!editor().selection().contains(bend.nodes.front()) || bend.end < shown.min || bend.start > shown.max)
            continue;
        const double left = m_plot.xOf(shown.clamp(bend.start));
        const double right = m_plot.xOf(shown.clamp(bend.end));
        overlay.addBox({{left, top}, {right, bottom}}, Ink::Selected, Overlay::Stroke::Filled);
    }

    const KeyHandle* hovered = pointer() && !dragging() ? handleAt(pointer()->at) : nullptr;
    for (const KeyHandle& handle : m_handles) {
        const bool selected = editor().selection().contains(handle.key.owner);
        const Ink ink = &handle == hovered ? Ink::Hovered : Ink::Plain;
        const bool node = std::holds_alternative<NodeId>(handle.key.owner);
        overlay.handles.push_back(
            {handle.pixel, node ? Overlay::Shape::Square : Overlay::Shape::Circle, selected ? Ink::Selected : ink});
        if (&handle == hovered || (selected && dragging()))
            overlay.labels.push_back(
                {handle.pixel + Vec2{10, -10}, tr("%1 m").arg(roundedNumber(handle.key.value, 2))});
    }

    markPinsOnPlot(overlay, workspace(), m_plot.lanePlot());
    if (shown.contains(editor().playhead())) {
        const double x = m_plot.xOf(editor().playhead());
        overlay.lines.push_back({{{x, top}, {x, bottom}}, Ink::Camera});
        overlay.handles.push_back({{x, bottom + 8}, Overlay::Shape::Arrow, Ink::Camera});
    }
}

std::unique_ptr<Gesture> ProfileView::dragKey(const KeyHandle& handle, const Pointer& pointer)
{
    editor().select({handle.key.owner});
    editor().reveal(handle.key.distance);
    const QString label = handle.lane == ProfilePlot::Lane::Height ? tr("Change height") : tr("Change width");
    return std::make_unique<EditGesture>(
        editor(), label,
        [this, handle, slip = handle.pixel - pointer.at, path = editor().path()](const Document& base,
                                                                                 const Pointer& now) {
            const Vec2 at = now.at + slip;
            const bool upright =
                now.modifiers.testFlag(Qt::ShiftModifier) || std::holds_alternative<NodeId>(handle.key.owner);
            return moveProfileKey(base, path, handle.key.owner, quantityOf(handle.lane),
                                  upright ? handle.key.distance : stageDistanceAt(at.x),
                                  m_plot.valueAt(handle.lane, at.y));
        });
}

std::unique_ptr<Gesture> ProfileView::pan(const Pointer& pointer)
{
    const double metresPerPixel = m_plot.distanceAt(1) - m_plot.distanceAt(0);
    return std::make_unique<ViewGesture>([=, this, from = shownDistances()](Vec2 pixel) {
        const double shift = (pointer.at.x - pixel.x) * metresPerPixel;
        showDistances({from.min + shift, from.max + shift});
    });
}

std::unique_ptr<Gesture> ProfileView::scrub(const Pointer& pointer)
{
    auto gesture = std::make_unique<ScrubGesture>(editor(), [this](Vec2 pixel) { return stageDistanceAt(pixel.x); });
    gesture->move(pointer);
    return gesture;
}

std::unique_ptr<Gesture> ProfileView::press(const Pointer& pointer, Qt::MouseButton button)
{
    if (editor().path().empty())
        return nullptr;
    if (button != Qt::LeftButton)
        return pan(pointer);
    if (const KeyHandle* handle = handleAt(pointer.at))
        return dragKey(*handle, pointer);

    const bool onCurvature = m_plot.laneAt(pointer.at.y) == ProfilePlot::Lane::Curvature;
    return std::make_unique<DragOrClick>(scrub(pointer), [this, onCurvature] {
        for (const Bend& bend : editor().bends()) {
            if (onCurvature && Range{bend.start, bend.end}.contains(editor().playhead()))
                editor().select({bend.nodes.begin(), bend.nodes.end()});
        }
    });
}

void ProfileView::doubleClick(const Pointer& pointer)
{
    const ProfilePlot::Lane lane = m_plot.laneAt(pointer.at.y);
    if (editor().path().empty() || lane == ProfilePlot::Lane::Curvature || handleAt(pointer.at))
        return;
    editor().interrupt();
    const double distance = stageDistanceAt(pointer.at.x);
    const Made<ProfilePoint> point = addProfilePoint(editor().committed(), editor().path(), quantityOf(lane), distance,
                                                     m_plot.valueAt(lane, pointer.at.y));
    editor().apply(tr("Add point"), point.document);
    editor().select({point.id});
    editor().reveal(distance);
}

std::optional<MenuSpot> ProfileView::menuSpotAt(Vec2 pixel)
{
    if (editor().path().empty())
        return {};
    MenuSpot spot{.ofView = {"stage.addBend", "view.fit"}, .onStage = stageDistanceAt(pixel.x)};
    if (const KeyHandle* handle = handleAt(pixel))
        spot.record = handle->key.owner;
    return spot;
}

void ProfileView::hover(std::optional<Pointer> pointer)
{
    if (m_axesHeld)
        refreshPicture();
    setCursor(pointer && handleAt(pointer->at) ? Qt::SizeAllCursor : Qt::ArrowCursor);
    if (pointer)
        workspace().status()->setHint(tr("Profile: drag to move the camera · Drag a point · Double-click to add a "
                                         "height or width point · Wheel zooms"),
                                      tr("%1 m").arg(stageDistanceAt(pointer->at.x), 0, 'f', 1));
    else
        workspace().status()->setHint(workspace().plan().tool().hint(), {});
}

void ProfileView::zoomAt(double x, double notches)
{
    constexpr double leastMetres = 20;
    const Range shown = shownDistances();
    const double pivot = shown.clamp(m_plot.distanceAt(x));
    const double factor = std::max(zoomOf(-notches), leastMetres / shown.size());
    showDistances({mix(pivot, shown.min, factor), mix(pivot, shown.max, factor)});
}

} // namespace chicane
