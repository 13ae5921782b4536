#include "app/views/easel_view.h"

#include "app/art/atlas_painting.h"
#include "app/art/chosen_type.h"
#include "app/art/seam_list.h"
#include "app/views/scrolling.h"
#include "app/views/theme.h"

#include <QPainter>

namespace chicane {
namespace {

QBrush checkerboard()
{
    constexpr int square = 8;
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    for (int i = 0; i < tile.width() * tile.height(); ++i) {
        const QPoint at(i % tile.width(), i / tile.width());
        tile.setPixel(at, at.x() / square == at.y() / square ? 0xff3a3e47 : 0xff2d3038);
    }
    return tile;
}

/// Fills `area` with copies of an image, one of which lies on `first`.
void drawRepeated(QPainter& painter, const QImage& image, const QRectF& first, const QRectF& area)
{
    const auto copyAt = [](double from, double step, double place) {
        return int(std::floor((place - from) / step + 1e-9));
    };
    painter.setClipRect(area.toRect());
    painter.fillRect(area, checkerboard());
    for (int row = copyAt(first.top(), first.height(), area.top()); first.top() + row * first.height() < area.bottom();
         ++row) {
        for (int column = copyAt(first.left(), first.width(), area.left());
             first.left() + column * first.width() < area.right(); ++column)
            painter.drawImage(first.translated(column * first.width(), row * first.height()), image);
    }
}

/// With the marks, but for dashed ones, which are only guides.
Bounds extentOf(const Easel& easel)
{
    Bounds extent = Bounds(easel.shown).include(easel.strip);
    for (const Overlay::Line& line : easel.marks.lines) {
        if (line.stroke != Overlay::Stroke::Dashed)
            extent.include(boundsOf(line.points));
    }
    // Of a whole panorama, the waterline could hardly be seen.
    constexpr double widestAspect = 4;
    const double excess =
        easel.shown == easel.picture ? 0 : std::max(0.0, extent.size().x - widestAspect * extent.size().y) / 2;
    return {extent.min + Vec2{excess, 0}, extent.max - Vec2{excess, 0}};
}

} // namespace

void EaselView::componentComplete()
{
    CanvasItem::componentComplete();
    const ArtStudio* art = workspace().art();
    connect(art, &ArtStudio::subjectChanged, this, &EaselView::takeSubject);
    connect(art, &ArtStudio::pointedAtChanged, this, &EaselView::refreshMarks);
    connect(art->seams(), &SeamList::reported, this, &EaselView::refreshMarks);
    connect(art->seams(), &SeamList::atlasPlaceWanted, this, [this](const Bounds& place) {
        m_fitted = false;
        look(place.grown(0.05));
        refreshPicture();
    });
    connect(&workspace(), &Workspace::fitRequested, this, &EaselView::fit);
    connect(this, &EaselView::lookChanged, this, &EaselView::takeSubject);
    takeSubject();
}

void EaselView::takeSubject()
{
    const ChosenType& chosen = *workspace().art()->chosen();
    const AtlasPainting& painting = *workspace().art()->painting();
    const bool atlas = chosen.kind() == ChosenType::Kind::Roads && chosen.picture() == 0;
    const std::optional<Asset> asset = painting.active() && atlas ? painting.shownRoad().texture : chosen.asset();
    if (const std::pair subject(chosen.id(), chosen.picture()); std::exchange(m_subject, subject) != subject)
        m_fitted = true;

    m_asset = asset.value_or(Asset());
    m_levels.setSource(asset ? workspace().textures().image(*asset) : QImage());
    m_problem = workspace().textures().problemWith(m_asset);
    m_crop = atlas && asset ? std::optional(painting.shownRoad().widthInTexture) : std::nullopt;
    if (m_crop)
        m_easel = atlasEasel(painting.shownRoad());
    else if (asset)
        m_easel = easelFor(editor().document(), chosen.id(), chosen.picture(),
                           m_levels.source().isNull() ? 1 : aspectOf(m_levels.source()));
    else
        m_easel = {{}};
    if (painting.active() || !m_guides)
        m_easel.grips.clear();
    emit pictureChanged();
    refreshPicture();
}

QString EaselView::caption() const
{
    if (m_levels.source().isNull())
        return {};
    const QSize size = m_levels.sizeAt(std::min(m_level, lastLevel()));
    const QString name = workspace().art()->painting()->active() ? tr("Draft") : QFileInfo(pathOf(m_asset)).fileName();
    return tr("%1 · %2 × %3").arg(name, QString::number(size.width()), QString::number(size.height()));
}

void EaselView::fit()
{
    m_fitted = true;
    refreshPicture();
}

void EaselView::look(const Bounds& area)
{
    constexpr double margins = 36;
    m_centre = area.centre();
    m_scale = std::max(1e-3, std::min((width() - margins) / area.size().x, (height() - margins) / area.size().y));
}

QRectF EaselView::toScreen(const Bounds& box) const
{
    const Vec2 corner = toScreen(box.min);
    return {corner.x, corner.y, box.size().x * m_scale, box.size().y * m_scale};
}

void EaselView::drawPicture(QImage& picture, QSize pixels, double pixelRatio)
{
    if (picture.size() != pixels)
        picture = QImage(pixels, QImage::Format_RGB32);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Theme::easel());
    if (m_easel.picture.empty())
        return;
    if (m_fitted && !dragging())
        look(extentOf(m_easel));

    QPainter painter(&picture);
    const QRectF place = toScreen(m_easel.picture);
    if (m_levels.source().isNull() || place.width() < 1 || place.height() < 1) {
        painter.fillRect(place, Theme::raised());
        return;
    }
    const QImage& image = m_levels.view(PictureLevels::Channels(m_channels), std::min(m_level, lastLevel()),
                                        (place.size() * pixelRatio).toSize());
    // Texels are shown as squares once they are large enough to be told apart.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, place.width() * pixelRatio < 2.5 * image.width());
    for (const Bounds& area : {m_easel.shown, m_easel.strip}) {
        if (!area.empty())
            drawRepeated(painter, image, place, toScreen(area) & boundingRect());
    }
}

void EaselView::mark(Overlay& overlay) const
{
    if (!m_guides)
        return;
    for (Overlay::Line line : m_easel.marks.lines) {
        for (Vec2& point : line.points)
            point = toScreen(point);
        overlay.lines.push_back(line);
    }
    if (m_crop)
        markAtlas(overlay);
    const Grip* hovered = pointer() ? gripAt(pointer()->at) : nullptr;
    for (const Grip& grip : m_easel.grips) {
        const Ink ink = &grip == hovered ? Ink::Hovered : Ink::Selected;
        if (&grip == hovered && grip.line.size() > 0)
            overlay.lines.push_back(
                {{toScreen(Vec2{grip.line.min, grip.at.y}), toScreen(Vec2{grip.line.max, grip.at.y})}, ink});
        overlay.handles.push_back({toScreen(grip.at), grip.shape, ink});
        if (!grip.label.isEmpty())
            overlay.labels.push_back({toScreen(grip.at) + Vec2{12, 12}, grip.label, ink});
    }
}

void EaselView::markAtlas(Overlay& overlay) const
{
    for (const SeamCheck& check : workspace().art()->seams()->report()) {
        if (check.fault && check.kind != SeamCheck::Kind::Decal)
            overlay.addBox({toScreen(check.place.min), toScreen(check.place.max)}, Ink::Warning,
                           Overlay::Stroke::Solid);
    }
    if (const std::optional<AtlasPart> part = workspace().art()->pointedAt()) {
        Outline outline = atlasRegions(*m_crop)[size_t(*part)].outline;
        for (Vec2& point : outline)
            point = toScreen(point);
        lightUp(overlay, outline, m_fitted && !pointer());
        overlay.labels.push_back({outline.front() + Vec2{4, 13}, nameOf(*part), Ink::Selected});
    }
}

const Grip* EaselView::gripAt(Vec2 pixel) const
{
    const Grip* nearest = nullptr;
    double least = grabPixels;
    for (const Grip& grip : m_easel.grips) {
        const Vec2 away = toScreen(grip.at) - pixel;
        // A line yields to any point that is within reach.
        const bool onLine =
            grip.line.size() > 0 && grip.line.contains(toEasel(pixel).x) && std::abs(away.y) < 0.7 * grabPixels;
        if (const double distance = onLine ? std::min(norm(away), grabPixels - 0.01) : norm(away); distance < least) {
            least = distance;
            nearest = &grip;
        }
    }
    return nearest;
}

std::unique_ptr<Gesture> EaselView::press(const Pointer& pointer, Qt::MouseButton button)
{
    if (const Grip* found = button == Qt::LeftButton ? gripAt(pointer.at) : nullptr) {
        const Grip grip = *found; // Starting an edit may make the easel anew.
        return std::make_unique<EditGesture>(
            editor(), grip.edit,
            [this, grip, slip = grip.at - toEasel(pointer.at)](const Document& base, const Pointer& now) {
                return grip.drag(base, toEasel(now.at) + slip, now.modifiers.testFlag(Qt::ShiftModifier));
            });
    }
    return std::make_unique<ViewGesture>([this, held = toEasel(pointer.at)](Vec2 to) {
        m_fitted = false;
        m_centre += held - toEasel(to);
        refreshPicture();
    });
}

void EaselView::hover(std::optional<Pointer> pointer)
{
    ArtStudio& art = *workspace().art();
    if (!pointer) {
        art.leave(this);
    } else if (const Grip* grip = gripAt(pointer->at)) {
        setCursor(grip->line.size() > 0 ? Qt::SizeVerCursor : Qt::SizeAllCursor);
        art.pointIn(this, grip->hint);
    } else {
        std::optional<AtlasPart> part;
        for (const AtlasRegion& region : m_crop ? regionsInUse(*m_crop) : std::vector<AtlasRegion>())
            part = encloses(region.outline, toEasel(pointer->at)) ? region.part : part;
        unsetCursor();
        art.pointIn(this, m_easel.grips.empty() ? tr("Drag pans · Wheel zooms · Double-click fits") : m_easel.hint,
                    part);
    }
}

void EaselView::doubleClick(const Pointer& pointer)
{
    const Grip* grip = gripAt(pointer.at);
    if (grip != nullptr && grip->remove)
        editor().apply(tr("Remove light"), grip->remove(editor().committed()));
    else if (grip == nullptr && m_easel.addLight && m_easel.picture.contains(toEasel(pointer.at)))
        editor().apply(tr("Add light"), m_easel.addLight(editor().committed(), toEasel(pointer.at)));
    else if (grip == nullptr)
        fit();
}

void EaselView::wheel(const Pointer& pointer, double notches)
{
    if (m_easel.picture.empty())
        return;
    constexpr Range pictureHeights{20, 30'000};
    const Vec2 held = toEasel(pointer.at);
    const double height = m_easel.picture.size().y;
    m_fitted = false;
    m_scale = pictureHeights.clamp(m_scale * height * zoomOf(notches)) / height;
    m_centre += held - toEasel(pointer.at);
    refreshPicture();
}

} // namespace chicane
