#include "core/render/unrolled_road.h"

#include <bit>

namespace chicane {

/// Walks from the camera to the draw distance, integrating the heading and laying strips.
class UnrolledRoad::Walker {
public:
    Walker(const StagePath& path, const DriveCamera& camera, UnrolledRoad& road)
        : m_path(path), m_camera(camera), m_lens(camera.lens), m_strips(road.m_strips), m_joints(road.m_joints),
          m_distance(path.within(camera.distance)), m_stretch(&path.stretchAt(m_distance)),
          m_eyeHeading(m_stretch->headingAt(m_distance) + camera.yaw),
          m_eyeHeight(m_stretch->heightAt(m_distance) + m_lens.height), m_centre(-camera.eyeOffset()),
          m_clipBottom(camera.size.height()), m_nearest(camera.nearestSurface())
    {
        if (m_stretch != &path.stretches().front())
            m_joints.push_back({m_stretch->start - m_distance, m_stretch - 1, m_stretch});
    }

    void walk()
    {
        // A lap so short that more are in view is no road to drive.
        constexpr int mostLaps = 20;
        for (int laps = 0; m_depth < m_lens.drawDistance;) {
            if (m_pastEnd || m_distance < m_stretch->end()) {
                walkStrip();
                continue;
            }
            const Stretch* left = m_stretch;
            if (m_stretch != &m_path.stretches().back()) {
                ++m_stretch;
            } else if (m_path.repeats() && ++laps < mostLaps) {
                m_stretch = &m_path.stretches().front();
                m_distance = 0;
                m_eyeHeading -= m_path.headingOverLaps(m_path.length()) - m_path.headingOverLaps(0);
                m_eyeHeight -= m_path.heightOverLaps(m_path.length()) - m_path.heightOverLaps(0);
            } else {
                m_pastEnd = true;
            }
            // A loop's start line is in the middle of a road.
            if (m_pastEnd || m_stretch->skipped == 0)
                m_joints.push_back(
                    {m_depth, left, m_pastEnd || (m_distance == 0 && !m_path.closed()) ? nullptr : m_stretch});
        }
    }

private:
    double slopeAt(double distance) const { return m_stretch->headingAt(distance) - m_eyeHeading; }

    /// Strips are fixed to the road, not to the camera, or they would swim.
    void walkStrip()
    {
        constexpr double rounding = 1e-6;
        const double length = m_lens.stripLength;
        const double start =
            m_stretch->start + std::floor((m_distance - m_stretch->start) / length + rounding) * length;
        const double end = m_pastEnd ? start + length : std::min(start + length, m_stretch->end());
        const int parts = partsFor(start, end);
        for (int part = 1; part <= parts && m_depth < m_lens.drawDistance; ++part) {
            const double to = part == parts ? end : mix(start, end, double(part) / parts);
            if (m_depth < m_nearest && m_depth + to - m_distance > m_nearest)
                advance(m_distance + m_nearest - m_depth, m_nearest);
            if (to > m_distance)
                advance(to, m_depth + to - m_distance);
        }
    }

    /// Near the camera a strip's straight edges would miss the curve by pixels, so it is halved until they do not.
    int partsFor(double start, double end) const
    {
        constexpr double pixelsAllowed = 0.25;
        constexpr double mostParts = 32;
        const double middle = (start + end) / 2;
        const auto bulge = [&](auto valueAt) {
            return std::abs(valueAt(middle) - (valueAt(start) + valueAt(end)) / 2);
        };
        const double metres = std::abs(slopeAt(end) - slopeAt(start)) * (end - start) / 8 +
                              bulge([&](double at) { return m_stretch->widthAt(at); }) / 2 +
                              bulge([&](double at) { return m_stretch->heightAt(at); }) * 2;
        const double pixels = metres * m_lens.focalLength / std::max(m_depth, 2 * m_nearest);
        return int(std::bit_ceil(unsigned(std::min(mostParts, std::ceil(std::sqrt(pixels / pixelsAllowed))))));
    }

    void advance(double to, double depth)
    {
        if (depth > m_lens.drawDistance) {
            to -= depth - m_lens.drawDistance;
            depth = m_lens.drawDistance;
        }
        const bool shown = m_depth >= m_nearest;
        const Station near = shown ? station() : Station();
        // Simpson's rule.
        m_centre += (slopeAt(m_distance) + 4 * slopeAt((m_distance + to) / 2) + slopeAt(to)) * (to - m_distance) / 6;
        m_distance = to;
        m_depth = depth;
        if (!shown)
            return;
        m_strips.push_back({near, station(), m_pastEnd ? nullptr : m_stretch, m_clipBottom});
        m_clipBottom = std::min(m_clipBottom, m_strips.back().far.centre.y);
    }

    Station station() const
    {
        const double scale = m_lens.focalLength / m_depth;
        const Vec2 centre{m_camera.size.width() / 2.0 + m_centre * scale,
                          m_lens.horizon + (m_eyeHeight - m_stretch->heightAt(m_distance)) * scale};
        return {m_depth, scale, centre, m_stretch->widthAt(m_distance) / 2, m_distance};
    }

    const StagePath& m_path;
    const DriveCamera& m_camera;
    const StageCamera& m_lens;
    std::vector<Strip>& m_strips;
    std::vector<Joint>& m_joints;
    double m_distance;
    const Stretch* m_stretch;
    double m_eyeHeading;
    double m_eyeHeight;
    double m_centre;
    double m_clipBottom;
    double m_nearest;
    double m_depth = 0;
    bool m_pastEnd = false;
};

UnrolledRoad::UnrolledRoad(const StagePath& path, const DriveCamera& camera) : m_camera(camera)
{
    Walker(path, m_camera, *this).walk();
}

const Strip* UnrolledRoad::stripAt(double depth) const
{
    const auto strip = std::partition_point(m_strips.begin(), m_strips.end(),
                                            [&](const Strip& other) { return other.far.depth <= depth; });
    return strip != m_strips.end() && strip->near.depth <= depth ? &*strip : nullptr;
}

Station UnrolledRoad::stationAt(const Strip& strip, double depth) const
{
    const Station& near = strip.near;
    const Station& far = strip.far;
    const double scale = m_camera.lens.focalLength / depth;
    const double inWorld = (depth - near.depth) / (far.depth - near.depth);
    const double onScreen = (scale - near.scale) / (far.scale - near.scale);
    return {depth, scale, mix(near.centre, far.centre, onScreen), mix(near.halfWidth, far.halfWidth, inWorld),
            mix(near.distance, far.distance, inWorld)};
}

std::optional<Station> UnrolledRoad::stationOnRow(double y) const
{
    for (const Strip& strip : m_strips) {
        if (!strip.visible() || y < strip.far.centre.y)
            continue;
        const double onScreen = std::max(0.0, (y - strip.near.centre.y) / (strip.far.centre.y - strip.near.centre.y));
        return stationAt(strip, m_camera.lens.focalLength / mix(strip.near.scale, strip.far.scale, onScreen));
    }
    return {};
}

} // namespace chicane
