#include "app/views/play_view.h"

#include "app/playtest/control_map.h"
#include "app/playtest/session.h"
#include "app/views/playtest_marks.h"
#include "core/render/rasteriser.h"

#include <QPainter>
#include <QQuickWindow>

namespace chicane {

void PlayView::componentComplete()
{
    CanvasItem::componentComplete();
    connect(&editor(), &Editor::playheadChanged, this, &PlayView::refreshPicture);
    connect(&editor(), &Editor::documentChanged, this, &PlayView::traceMinimap);
    connect(this, &QQuickItem::visibleChanged, this, &PlayView::traceMinimap);
    connect(&session(), &Session::moved, this, &PlayView::refreshPicture);
    connect(&session(), &Session::courseChanged, this, &PlayView::traceMinimap);
    traceMinimap();
}

bool PlayView::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (window() && (type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride)) {
        // Text fields, menus and dialogs keep their keys.
        const QQuickItem* focus = window()->activeFocusItem();
        bool typing = focus != nullptr && focus->flags().testFlag(ItemAcceptsInputMethod);
        for (; focus && !typing; focus = focus->parentItem())
            typing = focus->inherits("QQuickPopupItem");
        if (workspace().playtest()->takeKey(*static_cast<QKeyEvent*>(event), typing))
            return true;
    }
    return CanvasItem::eventFilter(watched, event);
}

DriveView PlayView::viewOf(QSize size) const
{
    return {size, shading(), workspace().trueProjection ? DriveProjection::True : DriveProjection::Classic};
}

void PlayView::drawPicture(QImage& picture, QSize pixels, double /*pixelRatio*/)
{
    QElapsedTimer timer;
    timer.start();
    TextureStore& textures = workspace().textures();
    workspace().previewAspect = width() / height();
    const DriveView view = workspace().playtest()->view = session().pinView().value_or(viewOf(pixels));
    if (const TestDrive* drive = session().shown())
        drawDrive(*drive, view, textures, picture);
    else
        rasterise(buildDrawList(view.still(editor().network(), editor().path(), editor().playhead()), textures),
                  picture);
    session().frameMilliseconds = double(timer.nsecsElapsed()) / 1e6;
    if (view.size == pixels)
        return;

    // The tester's window had another shape.
    QImage seen = picture.scaled(pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    seen.setDevicePixelRatio(1);
    picture = QImage(pixels, seen.format());
    picture.fill(Qt::black);
    QPainter(&picture).drawImage((pixels.width() - seen.width()) / 2, (pixels.height() - seen.height()) / 2, seen);
}

void PlayView::traceMinimap()
{
    constexpr int points = 240;
    const StagePath& path = session().shown() ? session().shown()->course().path() : editor().path();
    m_outline.clear();
    m_extent = {};
    for (int point = 0; point <= points && !path.empty() && isVisible(); ++point)
        m_extent.include(m_outline.emplace_back(path.sample(path.length() * point / points).pose.position));

    const Network& network = session().shown() ? session().shown()->course().network() : editor().network();
    m_otherRoads.clear();
    if (const Stage* stage = m_outline.empty() ? nullptr : network.document().find(path.stage())) {
        QSet<RoadId> traced;
        for (const Stretch& stretch : path.stretches())
            traced.insert(stretch.shape->id);
        for (const Route& route : stage->branches + QList<Route>{stage->route}) {
            for (const Leg leg : route) {
                if (!traced.contains(leg.road))
                    traceOtherRoad(*network.shape(leg.road));
            }
        }
    }
    refreshMarks();
}

void PlayView::traceOtherRoad(const RoadShape& road)
{
    constexpr int steps = 8;
    std::vector<Vec2>& points = m_otherRoads.emplace_back();
    for (int step = 0; step <= steps; ++step)
        m_extent.include(points.emplace_back(road.line.poseAt(road.line.length() * step / steps).position));
}

void PlayView::markMinimap(Overlay& overlay) const
{
    constexpr double margin = 16;
    const TestDrive* drive = session().shown();
    const StagePath& path = drive ? drive->course().path() : editor().path();
    const double side = std::min(width(), height()) * 0.26;
    const double scale = side / std::max({m_extent.size().x, m_extent.size().y, 1.0});
    const Vec2 corner{margin, height() - margin};
    const auto pixelOf = [&](Vec2 point) {
        return corner + Vec2{point.x - m_extent.min.x, m_extent.min.y - point.y} * scale;
    };
    const auto addLine = [&](std::vector<Vec2> points, Overlay::Stroke stroke) {
        std::transform(points.begin(), points.end(), points.begin(), pixelOf);
        overlay.lines.push_back({std::move(points), Ink::Plain, stroke});
    };
    for (const std::vector<Vec2>& road : m_otherRoads)
        addLine(road, Overlay::Stroke::Dashed);
    addLine(m_outline, Overlay::Stroke::Solid);
    overlay.handles.push_back({pixelOf(m_outline.front()), Overlay::Shape::Square});
    const Pose car = path.sample(path.within(drive ? drive->car().distance : editor().playhead())).pose;
    overlay.handles.push_back(
        {pixelOf(car.position), Overlay::Shape::Arrow, Ink::Selected, {car.ahead().x, -car.ahead().y}});
}

void PlayView::mark(Overlay& overlay) const
{
    const TestDrive* drive = session().shown();
    if (session().showsPin() || m_outline.empty())
        return;
    markMinimap(overlay);
    if (editor().path().empty() || session().outdated())
        return;
    const DriveView view = viewOf(size().toSize());
    markPinsAhead(overlay, workspace(),
                  drive ? view.following(drive->course().network(), drive->course().path(), drive->moment())
                        : view.still(editor().network(), editor().path(), editor().playhead()));
}

void PlayView::hover(std::optional<Pointer> /*pointer*/)
{
    workspace().status()->setHint(workspace().playtest()->controls()->summary(), {});
}

void PlayView::wheel(const Pointer& /*pointer*/, double notches)
{
    constexpr double metresPerNotch = 6;
    if (!session().shown())
        editor().setPlayhead(editor().playhead() + notches * metresPerNotch);
}

} // namespace chicane
