#pragma once

#include "core/sage/atlas.h"

#include <span>
#include <vector>

namespace chicane::sage {

/// A view of terrain, whose border heights continue outwards for ever. Without heights it is level at 0.
struct HeightGrid {
    static constexpr double spacing = 10;

    int columns = 0;
    int rows = 0;
    std::span<const float> heights; ///< Row by row from the south, each from the west.
    Vec2 origin;                    ///< Where the first height lies.
    double heightScale = 1;         ///< Turns the stored heights into SAGE's units.

    /// Interpolated bilinearly.
    double heightAt(Vec2 point) const;

    /// The highest corner of the cell that holds the point.
    double cellMaximumAt(Vec2 point) const;
};

/// The height of a level line of road that reaches `half` to each side of `middle`: just clear of the highest cell.
double restingHeight(Vec2 middle, Vec2 half, const HeightGrid& terrain);

/// A level line across a piece.
struct Rib {
    Vec2 top;
    Vec2 bottom;
    double z = 0;
    Vec2 topUv;
    Vec2 bottomUv;
};

/// At least two ribs, from the piece's left side to its right, just clear of the ground. Pieces far larger than any
/// map, such as the mitre of a hairpin, are sampled more coarsely so that the work is bounded.
std::vector<Rib> drape(const Piece& piece, const HeightGrid& terrain, TypeSize size);

} // namespace chicane::sage
