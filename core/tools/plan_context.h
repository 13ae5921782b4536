#pragma once

#include "core/model/catalogue.h"
#include "core/model/span_presets.h"
#include "core/render/plan_scene.h"
#include "core/tools/gesture.h"

namespace chicane {

/// What can be hidden and locked on the plan.
enum class PlanKind { Nodes, Roads, Objects, Buildings, Spans, Reference };

/// What all tools on the plan work with. They work in the world through it, so they serve any projection.
struct PlanContext {
    Editor& editor;
    PlanCamera camera = {};
    bool showsGrid = true;
    bool snapToGrid = false;
    bool snapToAngle = false;
    std::set<PlanKind> hidden = {};
    std::set<PlanKind> locked = {PlanKind::Reference};
    RoadType roadType = bundledRoadTypes().front();
    ObjectType objectType = bundledObjectTypes().front();
    SpanPreset spanPreset = bundledSpans().front();
    LayerId layer = {}; ///< Where new objects and spans go.

    LayerChoice layers() const { return {editor.document(), editor.stage()}; }
    /// The chosen layer, if the stage has it and shows it.
    LayerId currentLayer() const;

    bool shows(PlanKind kind) const { return !hidden.contains(kind); }
    /// Moving or deleting a node changes its roads, so locking those locks it too.
    bool picks(PlanKind kind) const
    {
        return shows(kind) && !locked.contains(kind) && (kind != PlanKind::Nodes || !locked.contains(PlanKind::Roads));
    }
    bool picks(const RecordId& record) const;
    RecordSet pickable(const RecordSet& records) const;
    PlanContents contents() const;

    /// The chosen type as the project has it now.
    RoadType currentRoadType() const;

    Vec3 pointOf(NodeId node) const;
    Vec3 pointOf(ObjectId object) const;
    Vec3 pointOf(const Prop& prop) const;
    Vec2 pixelOf(const auto& id) const { return camera.toScreen(pointOf(id)); }
    Vec3 groundAt(Vec2 pixel) const;

    /// The part of the plan whose roads and nodes can be at these pixels.
    Bounds areaUnder(const Bounds& pixels) const { return camera.areaUnder(pixels, heightsOf(editor.network())); }

    /// Where a point goes once snapped. Angles are those of the line from `anchor`; Shift turns that snap on or off.
    Vec2 snapped(Vec2 point, const Pointer& pointer, std::optional<Vec2> anchor = {}) const;
    double snappedAngle(double angle, const Pointer& pointer) const;
};

} // namespace chicane
