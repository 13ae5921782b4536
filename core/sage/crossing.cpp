#include "core/sage/crossing.h"

#include "core/sage/angles.h"

#include <algorithm>
#include <cassert>

namespace chicane::sage {
namespace {

/// The height of a T and of an X, in road widths, whatever the crop.
constexpr double crossingSpan = 1 + 2 * seamOverlap;

/// Its sizes, offsets and distances are in road widths.
class CrossingBuilder {
public:
    CrossingBuilder(Vec2 node, std::span<const Vec2> farEnds, TypeSize size)
        : m_node(node), m_farEnds(farEnds), m_size(size)
    {
    }

    Crossing build()
    {
        if (m_farEnds.size() == 4)
            buildX();
        else
            buildThreeArmed();
        return m_crossing;
    }

private:
    void buildX()
    {
        // The mean of what each road takes to be up. It is shorter than 1 unless they are perpendicular.
        const Vec2 mean = (leftOf(unit(m_farEnds[1] - m_farEnds[3])) + unit(m_farEnds[2] - m_farEnds[0])) / 2;
        const double squeeze = norm(mean);
        const Frame frame = upright(unit(mean));
        const Vec2 size{crossingSpan * squeeze, crossingSpan};
        placePiece(PieceKind::X, frame, size, size / 2);
        placeArm(0, ArmRole::Bottom, -frame.up, squeeze / 2);
        placeArm(1, ArmRole::Right, frame.right, squeeze / 2);
        placeArm(2, ArmRole::Top, frame.up, squeeze / 2);
        placeArm(3, ArmRole::Left, -frame.right, squeeze / 2);
    }

    void buildThreeArmed()
    {
        std::array<double, 3> gapBefore{};
        for (size_t arm = 0; arm < gapBefore.size(); ++arm)
            gapBefore[arm] = gapBetween(direction(previous(arm)), direction(arm));
        // Of equal gaps this takes the first as the smallest and the last as the largest, as SAGE does.
        const auto [smallest, largest] = std::minmax_element(gapBefore.begin(), gapBefore.end());
        if (*largest < radians(150)) {
            buildSymmetricY(size_t(smallest - gapBefore.begin()));
            return;
        }

        const auto bottom = size_t(largest - gapBefore.begin());
        const size_t top = previous(bottom);
        const size_t side = next(bottom);
        const Frame frame = upright(unit(m_farEnds[top] - m_farEnds[bottom]));
        if (std::abs(gapBefore[top] - gapBefore[side]) < radians(45)) {
            buildT(frame, {top, bottom, side});
        } else if (gapBefore[top] < gapBefore[side]) {
            m_crossing.mirrored = true;
            buildAsymmetricY({-frame.up, frame.right}, {bottom, top, side});
        } else {
            buildAsymmetricY(frame, {top, bottom, side});
        }
    }

    void buildT(Frame frame, const std::array<size_t, 3>& arms)
    {
        const auto [top, bottom, side] = arms;
        const double halfRoad = m_size.inTexture / 2;
        placePiece(PieceKind::T, frame, {halfRoad + crossingSpan / 2, crossingSpan}, {halfRoad, crossingSpan / 2});
        placeArm(top, ArmRole::Top, frame.up, 0.5);
        placeArm(bottom, ArmRole::Bottom, -frame.up, 0.5);
        placeArm(side, ArmRole::Side, frame.right, 0.5);
    }

    void buildSymmetricY(size_t rightLeg)
    {
        const size_t top = next(rightLeg);
        const Frame frame = upright(direction(top));
        const Vec2 size{1.59, 1.065 + seamOverlap};
        placePiece(PieceKind::SymmetricY, frame, size, {size.x / 2, 0.269 * size.y});
        placeArm(top, ArmRole::Top, frame.up, 0.27552);
        placeArm(previous(rightLeg), ArmRole::Left, unit(-frame.right - frame.up), 0.547);
        placeArm(rightLeg, ArmRole::Right, unit(frame.right - frame.up), 0.547);
    }

    void buildAsymmetricY(Frame frame, const std::array<size_t, 3>& arms)
    {
        const auto [top, bottom, side] = arms;
        const double halfRoad = m_size.inTexture / 2;
        const Vec2 size{1.2 + halfRoad, 1.33 + seamOverlap};
        placePiece(PieceKind::AsymmetricY, frame, size, {halfRoad, 0.2 * size.y});
        placeArm(top, ArmRole::Top, frame.up, 0.229);
        placeArm(bottom, ArmRole::Bottom, -frame.up, 1.021);
        placeArm(side, ArmRole::Side, unit(frame.right - frame.up), 1.047);
    }

    void placePiece(PieceKind kind, Frame frame, Vec2 size, Vec2 offset)
    {
        m_crossing.size = size * m_size.width;
        m_crossing.offset = offset * m_size.width;
        m_crossing.piece = {kind, rectangleAt(m_node, frame, m_crossing.size, m_crossing.offset),
                            atlasCorners(kind, m_size.inTexture)};
    }

    void placeArm(size_t arm, ArmRole role, Vec2 outwards, double distance)
    {
        m_crossing.roles[arm] = role;
        m_crossing.sockets[arm] = {m_node + outwards * (distance * m_size.width), outwards};
    }

    Vec2 direction(size_t arm) const { return armDirection(m_node, m_farEnds[arm]); }
    static size_t next(size_t arm) { return (arm + 1) % 3; }
    static size_t previous(size_t arm) { return (arm + 2) % 3; }
    static Frame upright(Vec2 up) { return {up, rightOf(up)}; }

    Vec2 m_node;
    std::span<const Vec2> m_farEnds;
    TypeSize m_size;
    Crossing m_crossing;
};

} // namespace

Crossing crossingAt(Vec2 node, std::span<const Vec2> farEnds, TypeSize size)
{
    assert(farEnds.size() == 3 || farEnds.size() == 4);
    return CrossingBuilder(node, farEnds, size).build();
}

} // namespace chicane::sage
