#pragma once

#include "core/base/range.h"
#include "core/geometry/bounds.h"

#include <array>

namespace chicane {

/// Maps the world to the screen: the plan from above, the isometric view and the true projection are all one of these.
struct Projector {
    /// A linear function of a point.
    struct Form {
        Vec2 plan;
        double up = 0;
        double constant = 0;

        double operator()(const Vec3& point) const { return dot(plan, point.at) + up * point.z + constant; }
        /// At height 0.
        double mostIn(const Bounds& box) const
        {
            return (*this)({{plan.x > 0 ? box.max.x : box.min.x, plan.y > 0 ? box.max.y : box.min.y}, 0});
        }
        friend Form operator*(const Form& a, double factor)
        {
            return {a.plan * factor, a.up * factor, a.constant * factor};
        }
        friend Form operator+(const Form& a, const Form& b)
        {
            return {a.plan + b.plan, a.up + b.up, a.constant + b.constant};
        }
    };

    // A point's pixel is (x, y) / depth.
    Form x;
    Form y;
    Form depth{{}, 0, 1};
    Range depths{0.5, 2}; ///< What lies outside is cut away.

    /// Without perspective, what grows towards the viewer, in metres. With it, 1 / depth serves.
    Form towardsViewer;
    /// How much nearer than it is a thing counts, so that it shows when it lies on something solid.
    double depthTolerance = 0;
    double depthToleranceShare = 0;

    double scale = 1;        ///< Pixels to the metre at depth 1.
    double uprightShare = 1; ///< How much of its height a standing thing shows.
    double fogPerDepth = 0;
    Range fading; ///< The depths over which things fade out, if they do.

    Bounds area; ///< The part of the plan that may be in view.
    /// With perspective, these are negative past the left and right edges of the picture.
    std::array<Form, 2> sides{};
    Vec2 light; ///< Towards the sun.

    bool hasPerspective() const { return depth.plan != Vec2(); }
    bool seesSides() const { return uprightShare > 0; }
    /// False only if nothing on that part of the plan is in view. Far tighter than `area` in perspective.
    bool mayShow(const Bounds& box) const
    {
        return !hasPerspective() || (sides[0].mostIn(box) >= 0 && sides[1].mostIn(box) >= 0 &&
                                     depth.mostIn(box) >= depths.min && (depth * -1).mostIn(box) >= -depths.max);
    }
    Vec2 toScreen(const Vec3& point) const { return Vec2{x(point), y(point)} / depths.clamp(depth(point)); }
    /// Larger for what is drawn earlier.
    double sortingDepth(const Vec3& point) const { return hasPerspective() ? depth(point) : -toScreen(point).y; }
    double scaleAt(const Vec3& point) const { return scale / depths.clamp(depth(point)); }
};

} // namespace chicane
