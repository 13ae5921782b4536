#include "core/render/atlas.h"

#include "core/base/parallel.h"
#include "core/base/range.h"

#include <QPainter>

namespace chicane {
namespace {

/// An outline may miss a texel's edge by this much of it and still hold it.
constexpr double graze = 0.01;

Bounds boundsOfCorners(const sage::Corners& corners)
{
    return Bounds::between(corners[0], corners[1]).include(Bounds::between(corners[2], corners[3]));
}

/// Where a convex outline crosses a row; `min` is above `max` if it does not.
Range crossingsAt(const sage::Corners& corners, double y)
{
    Range span{std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};
    for (size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = corners[i];
        const Vec2 b = corners[(i + 1) % corners.size()];
        if ((a.y < y) != (b.y < y)) {
            const double x = mix(a.x, b.x, (y - a.y) / (b.y - a.y));
            span = {std::min(span.min, x), std::max(span.max, x)};
        }
    }
    return span;
}

struct TexelRun {
    int row = 0;
    int first = 0;
    int last = 0;
};

/// The whole texels within an outline, row by row. One that is too thin for any gets the texel at its middle.
std::vector<TexelRun> runsWithin(const sage::Corners& corners, QRect box, double margin)
{
    std::vector<TexelRun> runs;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        const Range upper = crossingsAt(corners, y + graze);
        const Range lower = crossingsAt(corners, y + 1 - graze);
        const double first = std::ceil(std::max({upper.min, lower.min, box.left() + margin}) - graze);
        const double end = std::floor(std::min(upper.max, lower.max) + graze);
        if (first < end && (runs.empty() || runs.back().row == y - 1))
            runs.push_back({y, int(first), int(end) - 1});
    }
    if (runs.empty()) {
        const Vec2 middle = (corners[0] + corners[1] + corners[2] + corners[3]) / 4;
        runs.push_back({int(std::floor(middle.y)), int(std::floor(middle.x)), int(std::floor(middle.x))});
    }
    return runs;
}

/// The texels of `box`, with those outside the outline replaced by its edge. The atlas repeats.
QImage texelsWithin(const QImage& atlas, const sage::Corners& corners, QRect box, double margin)
{
    const auto within = [](int index, int side) { return (index % side + side) % side; };
    const std::vector<TexelRun> runs = runsWithin(corners, box, margin);
    QImage part(box.size(), atlas.format());
    for (int y = 0; y < box.height(); ++y) {
        const TexelRun& run = runs[size_t(std::clamp(box.top() + y - runs.front().row, 0, int(runs.size()) - 1))];
        const auto* source = reinterpret_cast<const QRgb*>(atlas.constScanLine(within(run.row, atlas.height())));
        auto* const row = reinterpret_cast<QRgb*>(part.scanLine(y));
        QRgb* out = std::fill_n(row, run.first - box.left(), source[within(run.first, atlas.width())]);
        for (int x = run.first; x <= run.last;) {
            const int start = within(x, atlas.width());
            const int count = std::min(run.last + 1 - x, atlas.width() - start);
            out = std::copy_n(source + start, count, out);
            x += count;
        }
        std::fill(out, row + box.width(), out[-1]);
    }
    return std::move(part).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

/// Just the box around an outline, at a size that suits a texture. A `margin` on its left counts as outside it.
QImage cutOut(const QImage& atlas, const sage::Corners& uv, Filtering filtering, double margin = 0)
{
    sage::Corners corners = uv;
    for (Vec2& corner : corners)
        corner = {corner.x * atlas.width(), corner.y * atlas.height()};
    const Bounds bounds = boundsOfCorners(corners);
    // Only a decal's crop, which takes in the atlas more than once, comes to this.
    if (constexpr double mostTexels = 8192.0 * 4096; bounds.size().x * bounds.size().y > mostTexels)
        return cutOut(atlas.scaled((atlas.size() / 2).expandedTo({1, 1})), uv, filtering, margin);

    const QRectF exact(bounds.min.x, bounds.min.y, bounds.size().x, bounds.size().y);
    const QRect box = exact.toAlignedRect();
    QImage cut(Texture::sizeFor(exact.size(), filtering), QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&cut);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, filtering == Filtering::Smooth);
    painter.drawImage(cut.rect(), texelsWithin(atlas, corners, box, margin * atlas.width()),
                      exact.translated(-box.topLeft()));
    return cut;
}

/// Keeps the grain, but not wheel tracks and stains, which would show as a pattern when repeated.
QImage evenedOut(QImage image)
{
    const auto shrunk = [&](int side) {
        return image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage blurred = shrunk(16).scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QRgb mean = shrunk(1).pixel(0, 0);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb own = image.pixel(x, y);
            const auto even = [&](int (*of)(QRgb)) {
                return std::clamp(of(own) - of(blurred.pixel(x, y)) + of(mean), 0, qAlpha(own));
            };
            image.setPixel(x, y, qRgba(even(qRed), even(qGreen), even(qBlue), qAlpha(own)));
        }
    }
    return image;
}

QImage mirroredTile(const QImage& quarter)
{
    QImage tile(quarter.size() * 2, quarter.format());
    QPainter painter(&tile);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const bool right : {false, true}) {
        for (const bool lower : {false, true})
            painter.drawImage(right ? quarter.width() : 0, lower ? quarter.height() : 0,
                              quarter.mirrored(right, lower));
    }
    return tile;
}

} // namespace

Atlas::Atlas(QImage image, double widthInTexture, Filtering filtering)
    : m_image(std::move(image)), m_widthInTexture(widthInTexture), m_filtering(filtering)
{
    if (m_image.depth() != 32)
        m_image.convertTo(QImage::Format_ARGB32);
    for (size_t kind = 0; kind < pieceCount; ++kind)
        m_regions[kind] = boundsOfCorners(sage::atlasCorners(sage::PieceKind(kind), widthInTexture));
}

const Texture& Atlas::piece(sage::PieceKind kind) const
{
    std::unique_ptr<Texture>& texture = m_pieces[size_t(kind)];
    if (texture)
        return *texture;
    const bool wedge = kind == sage::PieceKind::Broad || kind == sage::PieceKind::Tight;
    const QImage cut = cutOut(m_image, sage::atlasCorners(kind, m_widthInTexture), m_filtering, wedge ? wedgeStart : 0);
    texture = kind == sage::PieceKind::Straight
                  ? std::make_unique<Texture>(cut.transformed(QTransform().rotate(90)).mirrored(true, false),
                                              Wrap::Transparent, Wrap::Repeat, 1, m_filtering)
                  : std::make_unique<Texture>(cut, Wrap::Clamp, Wrap::Clamp, 1, m_filtering);
    return *texture;
}

Bounds Atlas::plainRegion()
{
    return Bounds::around(boundsOfCorners(sage::atlasCorners(sage::PieceKind::X, 1)).centre(), plainRepeatWidths / 16);
}

const Texture& Atlas::plain() const
{
    if (!m_plain) {
        const auto [min, max] = plainRegion();
        const QImage middle = cutOut(m_image, {{min, {max.x, min.y}, max, {min.x, max.y}}}, m_filtering);
        m_plain =
            std::make_unique<Texture>(mirroredTile(evenedOut(middle)), Wrap::Repeat, Wrap::Repeat, 1, m_filtering);
    }
    return *m_plain;
}

std::unique_ptr<Atlas> Atlas::redrawn(const QImage& image) const
{
    auto atlas = std::make_unique<Atlas>(image, m_widthInTexture, m_filtering);
    parallelFor(pieceCount + 1, [&](int kind) {
        if (kind < int(pieceCount) && m_pieces[size_t(kind)])
            atlas->piece(sage::PieceKind(kind));
        else if (kind == int(pieceCount) && m_plain)
            atlas->plain();
    });
    return atlas;
}

Vec2 Atlas::toPiece(sage::PieceKind kind, Vec2 uv) const
{
    const Bounds& region = m_regions[size_t(kind)];
    const Vec2 within{(uv.x - region.min.x) / region.size().x, (uv.y - region.min.y) / region.size().y};
    return kind == sage::PieceKind::Straight ? Vec2{within.y, within.x} : within;
}

} // namespace chicane
