#include "core/sage/draping.h"

#include <algorithm>

namespace chicane::sage {
namespace {

constexpr double roadLift = 0.1;
constexpr double ribTolerance = 0.001;
constexpr int mostRibSteps = 16384;
constexpr int mostSamplesPerSide = 256;

struct GridCell {
    std::array<double, 4> heights{}; ///< South-west, south-east, north-west, north-east.
    Vec2 fraction;
};

/// Unlike `std::clamp`, this turns NaN into a number.
double limited(double value, double least, double most)
{
    return value > least ? std::min(value, most) : least;
}

GridCell cellAt(const HeightGrid& grid, Vec2 point)
{
    if (grid.columns <= 0 || grid.rows <= 0 || grid.heights.size() < size_t(grid.columns) * size_t(grid.rows))
        return {};
    const Vec2 steps = (point - grid.origin) / HeightGrid::spacing;
    const Vec2 place{limited(steps.x, -1, grid.columns), limited(steps.y, -1, grid.rows)};
    const Vec2 corner{std::floor(place.x), std::floor(place.y)};
    const auto height = [&](int east, int north) -> double {
        const auto column = size_t(limited(corner.x + east, 0, grid.columns - 1));
        const auto row = size_t(limited(corner.y + north, 0, grid.rows - 1));
        return grid.heights[row * size_t(grid.columns) + column] * grid.heightScale;
    };
    return {{height(0, 0), height(1, 0), height(0, 1), height(1, 1)}, place - corner};
}

int wholeCellsIn(double length, int most)
{
    return int(limited(length / HeightGrid::spacing, 1, most));
}

Vec2 middleOf(const Rib& rib)
{
    return (rib.top + rib.bottom) / 2;
}

double distanceBetween(const Rib& a, const Rib& b)
{
    return std::hypot(norm(middleOf(b) - middleOf(a)), b.z - a.z);
}

Rib ribAcross(const Piece& piece, double fraction)
{
    const auto top = [&](const Corners& corners) { return mix(corners[0], corners[1], fraction); };
    const auto bottom = [&](const Corners& corners) { return mix(corners[3], corners[2], fraction); };
    return {top(piece.corners), bottom(piece.corners), 0, top(piece.uv), bottom(piece.uv)};
}

Rib restingAtMiddle(Rib rib, const HeightGrid& terrain)
{
    rib.z = terrain.heightAt(middleOf(rib)) + roadLift;
    return rib;
}

Rib restingOnHighest(Rib rib, const HeightGrid& terrain)
{
    rib.z = restingHeight(middleOf(rib), rib.top - middleOf(rib), terrain);
    return rib;
}

/// Leaves out the ribs at which the slope does not change.
std::vector<Rib> ribsAlong(const Piece& piece, const HeightGrid& terrain, int steps)
{
    const auto ribAt = [&](int step) { return restingOnHighest(ribAcross(piece, double(step) / steps), terrain); };
    std::vector<Rib> ribs;
    ribs.reserve(2);
    ribs.push_back(ribAt(0));
    double previousZ = ribs.front().z;
    Rib current = ribAt(1);
    for (int step = 2; step <= steps; ++step) {
        const Rib next = ribAt(step);
        if (std::abs(current.z - (previousZ + next.z) / 2) > ribTolerance)
            ribs.push_back(current);
        previousZ = current.z;
        current = next;
    }
    ribs.push_back(current);
    return ribs;
}

/// Measures u along the slope, so that hills do not stretch the texture.
void repeatTextureAlong(std::vector<Rib>& ribs, TypeSize size)
{
    const Vec2 travel = unit(middleOf(ribs.back()) - middleOf(ribs.front()));
    double distance = 0;
    const Rib* previous = &ribs.front();
    for (Rib& rib : ribs) {
        distance += distanceBetween(*previous, rib);
        const double skew = dot(rib.top - middleOf(rib), travel);
        rib.topUv.x = (distance + skew) / size.repeatLength();
        rib.bottomUv.x = (distance - skew) / size.repeatLength();
        previous = &rib;
    }
}

} // namespace

double HeightGrid::heightAt(Vec2 point) const
{
    const auto [corners, fraction] = cellAt(*this, point);
    return mix(mix(corners[0], corners[1], fraction.x), mix(corners[2], corners[3], fraction.x), fraction.y);
}

double HeightGrid::cellMaximumAt(Vec2 point) const
{
    const GridCell cell = cellAt(*this, point);
    return *std::max_element(cell.heights.begin(), cell.heights.end());
}

double restingHeight(Vec2 middle, Vec2 half, const HeightGrid& terrain)
{
    const int samples = wholeCellsIn(norm(half), mostSamplesPerSide);
    double highest = terrain.cellMaximumAt(middle);
    for (int i = 1; i <= samples; ++i) {
        const Vec2 step = half * (double(i) / samples);
        highest = std::max({highest, terrain.cellMaximumAt(middle - step), terrain.cellMaximumAt(middle + step)});
    }
    return highest + roadLift;
}

std::vector<Rib> drape(const Piece& piece, const HeightGrid& terrain, TypeSize size)
{
    const Rib left = restingAtMiddle(ribAcross(piece, 0), terrain);
    const Rib right = restingAtMiddle(ribAcross(piece, 1), terrain);
    if (piece.kind == PieceKind::Cap)
        return {left, right};
    std::vector<Rib> ribs = ribsAlong(piece, terrain, wholeCellsIn(distanceBetween(left, right), mostRibSteps));
    if (piece.kind == PieceKind::Straight)
        repeatTextureAlong(ribs, size);
    return ribs;
}

} // namespace chicane::sage
