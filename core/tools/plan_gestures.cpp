#include "core/tools/plan_gestures.h"

#include "core/base/text.h"
#include "core/edit/joining.h"
#include "core/edit/nodes.h"
#include "core/edit/objects.h"
#include "core/edit/transforming.h"
#include "core/model/validation.h"
#include "core/tools/bulk_edit.h"
#include "core/tools/plan_marks.h"
#include "core/tools/selection_marks.h"

namespace chicane {
namespace {

/// The point of a record that snaps as it is dragged.
Vec3 handleOf(const PlanContext& context, const RecordId& grabbed)
{
    if (const auto* node = std::get_if<NodeId>(&grabbed))
        return context.pointOf(*node);
    if (const auto* object = std::get_if<ObjectId>(&grabbed))
        return context.pointOf(*object);
    return context.pointOf(context.editor.document()[std::get<RoadId>(grabbed)].from);
}

/// Moves more than can be rebuilt within a frame: its outline follows the pointer, and the edit is made on release.
class OutlineDrag : public Gesture {
public:
    OutlineDrag(PlanContext& context, const RecordId& grabbed, const Pointer& pointer)
        : m_context(context), m_handle(handleOf(context, grabbed)),
          m_pressedAt(context.camera.toPlan(pointer.at, m_handle.z))
    {
    }

    void move(const Pointer& pointer) override
    {
        const Vec2 wanted = m_handle.at + m_context.camera.toPlan(pointer.at, m_handle.z) - m_pressedAt;
        m_step = m_context.snapped(wanted, pointer, m_handle.at) - m_handle.at;
    }

    void finish() override
    {
        Editor& editor = m_context.editor;
        const auto make = [base = editor.committed(), selection = editor.selection(), step = m_step](Network& network) {
            std::vector<std::pair<ObjectId, Vec2>> objects;
            for (const ObjectId id : objectsMovedAlone(base, selection)) {
                if (objects.empty())
                    network.update(base);
                objects.emplace_back(id, network.footing(id).position);
            }
            Document moved = moveNodes(base, nodesMovedWith(base, selection), step);
            if (const Status allowed = checkChanges(base, moved); !allowed)
                return Edited{failure(allowed.error())};
            network.update(moved);
            for (const auto& [id, position] : objects)
                moved.put(standingAt(network, moved[id], position + step));
            return Edited{moved};
        };
        if (m_step != Vec2())
            editor.apply(BulkEdit{Text::tr("Move"), editor.selection().size(), make});
    }

    void draw(Overlay& overlay) const override
    {
        if (m_step != Vec2())
            traceSelection(
                overlay, m_context, [step = m_step](Vec2 point) { return point + step; }, Ink::Hovered);
    }

private:
    PlanContext& m_context;
    Vec3 m_handle;
    Vec2 m_pressedAt;
    Vec2 m_step;
};

class SelectionDrag : public Gesture {
public:
    SelectionDrag(PlanContext& context, const RecordId& grabbed, const Pointer& pointer)
        : m_context(context), m_draft(context.editor, Text::tr("Move")),
          m_nodes(nodesMovedWith(m_draft.base(), context.editor.selection())), m_handle(handleOf(context, grabbed))
    {
        const Document& document = m_draft.base();
        for (const ObjectId id : objectsMovedAlone(document, context.editor.selection()))
            m_objects.emplace_back(id, context.editor.network().footing(id).position);

        if (const auto* node = std::get_if<NodeId>(&grabbed)) {
            for (const RoadId arm : document.armsOf(*node)) {
                if (const NodeId neighbour = document[arm].otherEnd(*node); !m_anchor && !m_nodes.contains(neighbour))
                    m_anchor = document[neighbour].position;
            }
        }
        m_pressedAt = context.camera.toPlan(pointer.at, m_handle.z);
    }

    void move(const Pointer& pointer) override
    {
        if (joinUnder(pointer))
            return;
        const Vec2 wanted = m_handle.at + m_context.camera.toPlan(pointer.at, m_handle.z) - m_pressedAt;
        const Vec2 step = m_context.snapped(wanted, pointer, m_anchor.value_or(m_handle.at)) - m_handle.at;
        Document moved = moveNodes(m_draft.base(), m_nodes, step);
        if (!m_objects.empty() && step != Vec2()) {
            // Objects are anchored to the roads as they now lie.
            if (!m_nodes.isEmpty() && !m_draft.show(moved))
                return;
            for (const auto& [id, position] : m_objects)
                moved.put(standingAt(m_context.editor.network(), moved[id], position + step));
        }
        m_draft.show(moved);
    }

    void finish() override { m_draft.commit(); }

    void draw(Overlay& overlay) const override
    {
        if (m_joined)
            markCrossings(overlay, m_context, {m_joined});
    }

private:
    bool joinUnder(const Pointer& pointer)
    {
        m_joined = {};
        const Document& base = m_draft.base();
        if (m_nodes.size() != 1 || base.armsOf(m_nodes.front()).size() != 1 ||
            pointer.modifiers.testFlag(Qt::ControlModifier) || !m_draft.active())
            return false;
        m_draft.rewind();
        const NodeId end = m_nodes.front();
        const RoadId own = base.armsOf(end).front();
        const NodeId neighbour = base[own].otherEnd(end);
        const Spot spot = spotAt(m_context, pointer);
        const auto touchesNeighbour = [&](RoadId arm) {
            return arm == spot.road || base[arm].otherEnd(neighbour) == spot.node;
        };
        if ((!spot.node && !spot.road) || spot.node == neighbour ||
            std::any_of(base.armsOf(neighbour).begin(), base.armsOf(neighbour).end(), touchesNeighbour))
            return false;
        Document joined = base;
        m_joined = makeNodesAt(joined, {spot}).front();
        m_draft.show(mergeNodes(joined, {end}, m_joined));
        return true;
    }

    PlanContext& m_context;
    Draft m_draft;
    QList<NodeId> m_nodes;
    std::vector<std::pair<ObjectId, Vec2>> m_objects;
    Vec3 m_handle;
    Vec2 m_pressedAt;
    std::optional<Vec2> m_anchor;
    NodeId m_joined;
};

class SelectionBox : public Gesture {
public:
    SelectionBox(PlanContext& context, const Pointer& pointer)
        : m_context(context), m_corner(context.groundAt(pointer.at)), m_adds(pointer.adds())
    {
    }

    void move(const Pointer& pointer) override { m_pointer = pointer.at; }

    void finish() override
    {
        const RecordSet records = m_pointer ? recordsIn(m_context, box()) : RecordSet();
        m_context.editor.select(m_adds ? records.with(m_context.editor.selection()) : records);
    }

    void draw(Overlay& overlay) const override
    {
        if (m_pointer)
            overlay.addBox(box(), Ink::Selected, Overlay::Stroke::Filled);
    }

private:
    Bounds box() const { return Bounds::between(m_context.camera.toScreen(m_corner), *m_pointer); }

    PlanContext& m_context;
    Vec3 m_corner;
    bool m_adds;
    std::optional<Vec2> m_pointer;
};

} // namespace

std::unique_ptr<Gesture> dragSelection(PlanContext& context, const RecordId& grabbed, const Pointer& pointer)
{
    if (context.editor.selection().size() >= BulkEdit::leastHeldBack)
        return std::make_unique<OutlineDrag>(context, grabbed, pointer);
    return std::make_unique<SelectionDrag>(context, grabbed, pointer);
}

std::unique_ptr<Gesture> dragSelectionBox(PlanContext& context, const Pointer& pointer)
{
    return std::make_unique<SelectionBox>(context, pointer);
}

std::unique_ptr<Gesture> dragReference(PlanContext& context, const Pointer& pointer)
{
    const double height = context.editor.network().ground().baseHeight();
    const Vec2 pressedAt = context.camera.toPlan(pointer.at, height);
    return std::make_unique<EditGesture>(
        context.editor, Text::tr("Move reference image"), [=, &context](Document document, const Pointer& now) {
            document.change(Settings::id, [&](Settings& settings) {
                settings.reference->centre = context.snapped(
                    settings.reference->centre + context.camera.toPlan(now.at, height) - pressedAt, now);
            });
            return document;
        });
}

std::unique_ptr<Gesture> dragView(PlanContext& context, const Pointer& pointer)
{
    PlanCamera& camera = context.camera;
    const Vec3 grabbed{camera.toPlan(pointer.at, camera.centreHeight), camera.centreHeight};
    return std::make_unique<ViewGesture>([&camera, grabbed](Vec2 pixel) { camera.pin(grabbed, pixel); });
}

} // namespace chicane
