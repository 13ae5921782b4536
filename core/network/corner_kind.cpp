#include "core/network/corner_kind.h"

#include "core/network/sage_units.h"
#include "core/network/topology.h"
#include "core/sage/bend.h"

namespace chicane {

CornerKind cornerKindAt(const Document& document, NodeId node)
{
    if (!hasSageCorner(document, node))
        return document[node].corner.kind == CurveKind::Arc ? CornerKind::Arc : CornerKind::Eased;
    CornerKind kind = CornerKind::Broad;
    for (const RoadId arm : drawnArms(document, node)) {
        const EndFlags& flags = document[arm].flagsAt(node);
        if (flags.angled)
            return CornerKind::Angled;
        if (flags.tight)
            kind = CornerKind::Tight;
    }
    return kind;
}

Corner cornerAt(const Document& document, NodeId node)
{
    if (!hasSageCorner(document, node))
        return document[node].corner;
    const CornerKind kind = cornerKindAt(document, node);
    double radius = 0;
    for (const RoadId arm : kind == CornerKind::Angled ? Document::Arms() : drawnArms(document, node)) {
        const sage::PieceKind wedge = kind == CornerKind::Tight ? sage::PieceKind::Tight : sage::PieceKind::Broad;
        radius = std::max(radius, sage::bendRadius(wedge, toSage(document[document[arm].type])) / sageUnitsPerMetre);
    }
    return {CurveKind::Arc, radius, true};
}

} // namespace chicane
