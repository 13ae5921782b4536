#pragma once

#include "core/edit/roads.h"
#include "core/stage/bends.h"

namespace chicane {

/// Why a bend cannot have these numbers wherever it lies, if it cannot.
Status checkBendNumbers(const BendNumbers& bend);

/// Lays roads from bends given as numbers, one after another.
class BendWriter {
public:
    /// Starts at an existing node. Distances are measured from there.
    BendWriter(Document document, NodeId start, double heading, RoadTypeId type);

    /// Adds an eased bend, which must pass checkBendNumbers() and not start before the last one ends.
    /// A turn of 0 is a straight.
    void add(const BendNumbers& bend);

    /// Ends the road where the last bend ends, and returns the legs laid.
    Route finish();

    const Document& document() const { return m_document; }

private:
    void addNode(Vec2 position, const Corner& corner, bool insideBend);

    Document m_document;
    RoadTypeId m_type;
    NodeId m_last;
    Pose m_pose;
    double m_distance = 0;
    Route m_route;
};

/// Adds a short straight and a gentle bend to the end of an open stage, or begins an empty one with them.
Result<Made<Node>> appendBend(const Document& document, StageId stage);

} // namespace chicane
