#pragma once

#include "core/render/plan_boxes.h"
#include "core/render/plan_strokes.h"

namespace chicane {

/// Smaller buildings are drawn as plain boxes.
constexpr double leastBuildingPixels = 8;

/// A network's roads and objects in the compact form that the plan draws from afar. It is kept from frame to frame,
/// and catches up with edits at the cost of what they changed.
class PlanSketch {
public:
    void update(const Network& network);

    const PlanStrokes& roads() const { return m_roads; }
    PlanBoxes& objects() { return m_objects; }
    /// The same of some records. It is kept for as long as it is asked for the same ones.
    const PlanStrokes& selection(const Network& network, const RecordSet& records);

private:
    Document m_document;
    PlanStrokes m_roads;
    PlanBoxes m_objects;
    std::optional<RecordSet> m_selected;
    std::unique_ptr<PlanStrokes> m_selection;
};

} // namespace chicane
