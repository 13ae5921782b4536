#pragma once

#include "core/model/document.h"

namespace chicane {

enum class CornerKind { Eased, Arc, Angled, Tight, Broad };

/// Whether the node's corner is one of SAGE's, which the flags on its arms' ends choose between.
inline bool hasSageCorner(const Document& document, NodeId node)
{
    return document.settings().asSage || document[node].corner.fromFlags;
}

/// The kind asked for; one of SAGE's curves that does not fit is drawn angled. A flag on either arm counts, so the
/// direction of the roads does not matter.
CornerKind cornerKindAt(const Document& document, NodeId node);

/// The stored corner, or for one of SAGE's the arc that it amounts to.
Corner cornerAt(const Document& document, NodeId node);

/// The length of a bend with this corner that turns so far.
inline double bendLength(const Corner& corner, double turn)
{
    return corner.kind == CurveKind::Arc ? corner.size * std::abs(turn) : corner.size;
}

/// The corner that makes this whole bend.
inline Corner cornerFor(CurveKind kind, double length, double turn)
{
    return {kind, kind == CurveKind::Arc && turn != 0 ? length / std::abs(turn) : length};
}

} // namespace chicane
