#include "core/render/spans.h"

#include "core/base/range.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace chicane {
namespace {

/// Spans are drawn in pieces this long, so that a line of texels fits the stack and its positions fit an int.
constexpr int longestPiece = 1024;
constexpr int longestLine = int(longestPiece * kernels::longestStep) + 4;
using LineBuffer = std::array<Pixel, longestLine + 2 * Texture::slack>;

constexpr std::array<Pixel, 4096 + Texture::slack> transparentRow{};

/// The level with 0.7 to 1.4 texels to a pixel.
int nearestHalvings(double texelsPerPixel, int most)
{
    // Counting bits is several times as quick as std::ilogb(), and this runs for every row of every quad.
    const auto texels = unsigned(texelsPerPixel > 1 ? std::min(texelsPerPixel * std::numbers::sqrt2, 1e9) : 1);
    return std::min(int(std::bit_width(texels)) - 1, most);
}

/// The two rows of a level on either side of a texture coordinate.
struct RowPair {
    std::array<const Pixel*, 2> rows{};
    int weight = 0;
    std::uint64_t filledBlocks = 0;

    RowPair(const Texture& texture, const Texture::Level& level, double v)
    {
        const Wrap wrap = texture.wrapY();
        const double y = (wrap == Wrap::Repeat ? v - std::floor(v) : std::clamp(v, -1.0, 2.0)) * level.height - 0.5;
        const int upper = int(std::floor(y));
        weight = kernels::weightOf(texture.filtering() == Filtering::Smooth ? y - upper : std::round(y - upper));
        for (const int i : {0, 1}) {
            const int row = (upper + i) & (level.height - 1);
            const bool blank = wrap == Wrap::Transparent && row != upper + i;
            rows[size_t(i)] = blank ? transparentRow.data() : level.row(row);
            filledBlocks |= blank ? 0 : level.filledBlocks[size_t(row)];
        }
    }

    void blend(int first, int count, Pixel* out) const
    {
        kernels::mixLines(rows[0] + first, rows[1] + first, weight, out, count);
    }
};

/// A row of a texture, filtered for one span. Fading between two levels along y keeps distant stripes from strobing.
class FilteredRow {
public:
    FilteredRow(const Texture& texture, int halvingsX, double v, double texelsPerPixelY)
        : FilteredRow(texture, halvingsX, v, levelsFor(texture, texelsPerPixelY))
    {
    }

    int width() const { return m_width; }
    Filtering filtering() const { return m_filtering; }
    int blockWidth() const { return m_blockWidth; }
    std::uint64_t filledBlocks() const { return m_finer.filledBlocks | m_coarser.filledBlocks; }

    /// Texels `first` to `first + count`, which may lie past the texture's edges.
    void read(int first, int count, const kernels::Veil& veil, Pixel* out) const
    {
        if (m_wrap == Wrap::Repeat) {
            const int start = first & (m_width - 1);
            const int head = std::min(count, m_width - start);
            const int period = std::min(count, m_width);
            readInside(start, head, veil, out);
            readInside(0, period - head, veil, out + head);
            for (int done = period; done < count; done *= 2)
                std::memcpy(out + done, out, size_t(std::min(done, count - done)) * sizeof(Pixel));
            return;
        }
        const int from = std::clamp(-first, 0, count);
        const int to = std::clamp(m_width - first, from, count);
        std::fill(out, out + from, 0);
        readInside(first + from, to - from, veil, out + from);
        std::fill(out + to, out + count, 0);
    }

private:
    struct Levels {
        int finer;
        int weightOfCoarser;
    };

    static Levels levelsFor(const Texture& texture, double texelsPerPixel)
    {
        // A picture that does not repeat has no stripes to strobe, and is sharper and cheaper from one level.
        if (texture.wrapY() == Wrap::Transparent)
            return {nearestHalvings(texelsPerPixel, texture.mostHalvingsY()), 0};
        constexpr double sharpening = 0.8;
        int exponent = 0;
        const double mantissa = std::frexp(std::max(1.0, texelsPerPixel * sharpening), &exponent);
        if (exponent > texture.mostHalvingsY())
            return {texture.mostHalvingsY(), 0};
        return {exponent - 1, kernels::weightOf(2 * mantissa - 1)};
    }

    FilteredRow(const Texture& texture, int halvingsX, double v, Levels levels)
        : m_width(texture.width() >> halvingsX), m_wrap(texture.wrapX()), m_filtering(texture.filtering()),
          m_weightOfCoarser(levels.weightOfCoarser), m_finer(texture, texture.level(halvingsX, levels.finer), v),
          m_coarser(m_weightOfCoarser > 0 ? RowPair(texture, texture.level(halvingsX, levels.finer + 1), v) : m_finer),
          m_blockWidth(texture.level(halvingsX, levels.finer).blockWidth())
    {
    }

    void readInside(int first, int count, const kernels::Veil& veil, Pixel* out) const
    {
        if (count <= 0)
            return;
        m_finer.blend(first, count, out);
        if (m_weightOfCoarser > 0) {
            alignas(64) LineBuffer coarser;
            m_coarser.blend(first, count, coarser.data());
            kernels::mixLines(out, coarser.data(), m_weightOfCoarser, out, count);
        }
        if (!veil.clear())
            kernels::veilLine(out, count, veil);
    }

    int m_width;
    Wrap m_wrap;
    Filtering m_filtering;
    int m_weightOfCoarser;
    RowPair m_finer;
    RowPair m_coarser;
    int m_blockWidth;
};

/// Where a level span's pixels fall on its row of texels.
struct LineMapping {
    double position = 0;
    double step = 0;

    double at(int pixel) const { return position + pixel * step; }
};

void drawPixels(Pixel* pixels, int from, int to, const FilteredRow& row, LineMapping mapping, const kernels::Veil& veil,
                bool opaque)
{
    constexpr double fixedOne = 1 << kernels::fractionBits;
    alignas(64) LineBuffer buffer;
    Pixel* line = buffer.data() + Texture::slack;
    for (; from < to; from += longestPiece) {
        const int count = std::min(longestPiece, to - from);
        const double start = mapping.at(from);
        const double end = mapping.at(from + count - 1);
        const int first = int(std::floor(std::min(start, end))) - 1;
        row.read(first, int(std::abs(end - start)) + 5, veil, line);
        kernels::stretchLine(pixels + from, count, line, int((start - first) * fixedOne), int(mapping.step * fixedOne),
                             opaque, row.filtering());
    }
}

/// Draws only the pixels that filled blocks of the row reach, for a span that stays within one repeat of it.
void drawFilledRuns(const PixelSpan& span, const FilteredRow& row, LineMapping mapping, const kernels::Veil& veil)
{
    const auto pixelAt = [&](int texel) { return (texel - mapping.position) / mapping.step; };
    for (std::uint64_t blocks = row.filledBlocks(); blocks != 0;) {
        const int first = std::countr_zero(blocks);
        const int end = first + std::countr_one(blocks >> first);
        blocks &= end < 64 ? ~std::uint64_t(0) << end : 0;
        const auto [left, right] = std::minmax(
            {pixelAt(first * row.blockWidth() - 1), pixelAt(std::min(end * row.blockWidth(), row.width()))});
        drawPixels(span.pixels, int(std::clamp(std::ceil(left), 0.0, double(span.count))),
                   int(std::clamp(std::ceil(right), 0.0, double(span.count))), row, mapping, veil, false);
    }
}

/// Draws a road's surface, whose solid middle need not be blended with what is behind it. Returns false if it has none.
bool drawAroundSolidPart(const PixelSpan& span, Range solid, const FilteredRow& row, LineMapping mapping,
                         const kernels::Veil& veil)
{
    constexpr int leastPixels = 128;
    constexpr double blurTexels = 2;
    if (span.count < leastPixels || solid.size() * row.width() < 4 * blurTexels || veil.opacity < kernels::fullWeight)
        return false;
    const auto pixelAt = [&](double texel) {
        return int(std::clamp((texel - mapping.position) / mapping.step, 0.0, double(span.count)));
    };
    const auto [from, to] =
        std::minmax({pixelAt(solid.min * row.width() + blurTexels), pixelAt(solid.max * row.width() - blurTexels - 1)});
    if (to - from < leastPixels)
        return false;
    drawPixels(span.pixels, 0, from + 1, row, mapping, veil, false);
    drawPixels(span.pixels, from + 1, to, row, mapping, veil, true);
    drawPixels(span.pixels, to, span.count, row, mapping, veil, false);
    return true;
}

void drawLevelSpan(const PixelSpan& span, const Texture& texture)
{
    const Vec2 uv = span.uvNear / span.nearness;
    const double uStep = span.uvNearStep.x / span.nearness;
    const int halvingsX =
        nearestHalvings(std::max(std::abs(uStep), span.footprint.x) * texture.width(), texture.mostHalvingsX());
    const FilteredRow row(texture, halvingsX, uv.y, span.footprint.y * texture.height());

    const bool repeats = texture.wrapX() == Wrap::Repeat;
    const double u = repeats ? uv.x - std::floor(uv.x) : uv.x;
    const bool wrapsRound = repeats && !Range{0, 1}.contains(u + uStep * (span.count - 1));
    kernels::Veil veil = span.veil;
    LineMapping mapping{u * row.width() - 0.5, uStep * row.width()};
    if (const double widening = kernels::longestStep / std::abs(mapping.step); widening < 1) {
        // The whole texture is thinner than a pixel: draw it wider and fainter.
        mapping = {mapping.position * widening, mapping.step * widening};
        veil.opacity = repeats ? veil.opacity : int(veil.opacity * widening);
    }

    if (texture.opaque() || wrapsRound || mapping.step == 0)
        drawPixels(span.pixels, 0, span.count, row, mapping, veil,
                   texture.opaque() && veil.opacity == kernels::fullWeight);
    else if (!drawAroundSolidPart(span, texture.solidColumns(), row, mapping, veil))
        drawFilledRuns(span, row, mapping, veil);
}

void drawSlopedSpan(const PixelSpan& span, const Texture& texture)
{
    const Texture::Level& level =
        texture.level(nearestHalvings(span.footprint.x * texture.width(), texture.mostHalvingsX()),
                      nearestHalvings(span.footprint.y * texture.height(), texture.mostHalvingsY()));
    // Whole repeats are dropped here, in double precision, to leave the floats their digits.
    const Vec2 whole{texture.wrapX() == Wrap::Repeat ? std::floor(span.uvNear.x / span.nearness) : 0,
                     texture.wrapY() == Wrap::Repeat ? std::floor(span.uvNear.y / span.nearness) : 0};
    const Vec2 start = span.uvNear - whole * span.nearness;
    const Vec2 step = span.uvNearStep - whole * span.nearnessStep;
    const kernels::Slope slope{&level,
                               texture.wrapX(),
                               texture.wrapY(),
                               float(start.x * level.width),
                               float(start.y * level.height),
                               float(span.nearness),
                               float(step.x * level.width),
                               float(step.y * level.height),
                               float(span.nearnessStep),
                               float(span.fogNear),
                               float(span.fogNearStep),
                               texture.filtering()};
    kernels::drawSlope(span.pixels, span.count, slope, span.veil);
}

} // namespace

void drawSpan(const PixelSpan& span, const Texture& texture)
{
    if (span.mayBeLevel && span.nearnessStep == 0 && span.uvNearStep.y == 0 && span.fogNearStep == 0 &&
        texture.wrapX() != Wrap::Clamp)
        drawLevelSpan(span, texture);
    else
        drawSlopedSpan(span, texture);
}

} // namespace chicane
