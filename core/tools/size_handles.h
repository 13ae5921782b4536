#pragma once

#include "core/tools/plan_context.h"

namespace chicane {

/// A handle at one end of a selected bend. The bend's size follows its distance from `pivot`.
struct SizeHandle {
    NodeId node;
    Vec3 position;
    Vec2 pivot;
    double size = 0; ///< As drawn, which is less than stored where the bend is squeezed.

    /// Where it is drawn: at its place, or far enough from its node to be told apart.
    Vec2 pixel(const PlanCamera& camera) const;
};

std::vector<SizeHandle> sizeHandles(const PlanContext& context);
std::optional<SizeHandle> sizeHandleAt(const PlanContext& context, Vec2 pixel);
std::unique_ptr<Gesture> dragSizeHandle(PlanContext& context, const SizeHandle& handle, const Pointer& pointer);

} // namespace chicane
