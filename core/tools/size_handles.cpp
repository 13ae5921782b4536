#include "core/tools/size_handles.h"

#include "core/base/text.h"
#include "core/edit/nodes.h"
#include "core/network/surveyor.h"
#include "core/network/topology.h"
#include "core/tools/picking.h"

namespace chicane {

Vec2 SizeHandle::pixel(const PlanCamera& camera) const
{
    constexpr double leastPixels = 2 * grabPixels;
    const Vec2 from = camera.toScreen({pivot, position.z});
    const Vec2 reach = camera.toScreen(position) - from;
    return from + unit(reach) * std::max(norm(reach), leastPixels);
}

std::vector<SizeHandle> sizeHandles(const PlanContext& context)
{
    const Document& document = context.editor.document();
    const std::span selected = context.editor.selection().of<Node>();
    const NodeId first = selected.empty() ? NodeId() : std::get<NodeId>(selected.front());
    const std::optional<BendChain> bend = first ? bendAt(document, first) : std::nullopt;
    if (!bend || std::ssize(selected) > bend->nodes.size() || hasSageCorner(document, first))
        return {};

    Surveyor surveyor(document);
    Vec2 pivot;
    for (const NodeId node : bend->nodes)
        pivot += document[node].position / double(bend->nodes.size());
    std::vector<SizeHandle> handles;
    for (const auto& [node, outwards] : {std::pair(bend->nodes.front(), bend->legs.front().turned()),
                                         std::pair(bend->nodes.back(), bend->legs.back())}) {
        // A sharp angle gets handles too, a hair's breadth out, from which a curve can be pulled.
        if (const std::optional<CornerShape> corner = surveyor.corner(node)) {
            const Vec3 at = context.pointOf(node);
            const double reach = std::max(corner->tangentAlong(outwards.road), 1e-3);
            handles.push_back({node,
                               {at.at + unit(spanOf(document, outwards)) * reach, at.z},
                               pivot,
                               document[node].corner.size * corner->scale});
        }
    }
    return handles;
}

std::optional<SizeHandle> sizeHandleAt(const PlanContext& context, Vec2 pixel)
{
    return nearestOf(sizeHandles(context),
                     [&](const SizeHandle& handle) { return norm(handle.pixel(context.camera) - pixel); });
}

std::unique_ptr<Gesture> dragSizeHandle(PlanContext& context, const SizeHandle& handle, const Pointer& pointer)
{
    const Document& document = context.editor.document();
    const Vec2 outwards = handle.position.at - handle.pivot;
    const Vec2 slip = handle.position.at - context.camera.toPlan(pointer.at, handle.position.z);
    const double sizePerMetre =
        handle.size > 0 ? handle.size / norm(outwards) : 1 / tangentPerSize(document, handle.node);
    const Range sizes{withWholeBends(document, {handle.node}).size() > 1 ? 1.0 : 0.0,
                      std::max({1.0, handle.size, largestCornerSize(document, handle.node)})};
    return std::make_unique<EditGesture>(
        context.editor, Text::tr("Size bend"), [=, &context](const Document& base, const Pointer& now) {
            const double reach =
                dot(context.camera.toPlan(now.at, handle.position.z) + slip - handle.pivot, unit(outwards));
            const double size = roundTo(reach * sizePerMetre, context.snapToGrid ? context.camera.gridStep() : 0.1);
            return setCorner(base, handle.node, {base[handle.node].corner.kind, sizes.clamp(size)});
        });
}

} // namespace chicane
