#include "core/tools/plan_gestures.h"

#include "core/base/text.h"
#include "core/edit/nodes.h"
#include "core/edit/objects.h"

#include <QSet>

namespace chicane {
namespace {

class SelectionDrag : public Gesture {
public:
    SelectionDrag(PlanContext& context, const RecordId& grabbed, const Pointer& pointer)
        : m_context(context), m_draft(context.editor, Text::tr("Move")), m_pressedAt(context.camera.toPlan(pointer.at)),
          m_handle(m_pressedAt), m_nodes(idsIn<Node>(context.editor.selection()))
    {
        const Document& document = m_draft.base();
        const Network& network = context.editor.network();
        for (const RoadId road : idsIn<Road>(context.editor.selection()))
            m_nodes << document[road].from << document[road].to;

        // An object on a road that moves goes with that road.
        const QSet<NodeId> moving(m_nodes.begin(), m_nodes.end());
        for (const ObjectId id : idsIn<Object>(context.editor.selection())) {
            const std::optional<Place>& place = document[id].place;
            if (!place || (!moving.contains(document[place->road].from) && !moving.contains(document[place->road].to)))
                m_objects.emplace_back(id, network.footing(id).position);
        }

        if (const auto* node = std::get_if<NodeId>(&grabbed)) {
            m_handle = document[*node].position;
            for (const RoadId arm : document.armsOf(*node)) {
                if (const NodeId neighbour = document[arm].otherEnd(*node); !m_anchor && !moving.contains(neighbour))
                    m_anchor = document[neighbour].position;
            }
        } else if (const auto* object = std::get_if<ObjectId>(&grabbed)) {
            m_handle = network.footing(*object).position;
        } else if (const auto* road = std::get_if<RoadId>(&grabbed)) {
            m_handle = document[document[*road].from].position;
        }
    }

    void move(const Pointer& pointer) override
    {
        const Vec2 wanted = m_handle + m_context.camera.toPlan(pointer.at) - m_pressedAt;
        const Vec2 step = m_context.snapped(wanted, pointer, m_anchor.value_or(m_handle)) - m_handle;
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

private:
    PlanContext& m_context;
    Draft m_draft;
    Vec2 m_pressedAt;
    Vec2 m_handle;
    std::optional<Vec2> m_anchor;
    QList<NodeId> m_nodes;
    std::vector<std::pair<ObjectId, Vec2>> m_objects;
};

class SelectionBox : public Gesture {
public:
    SelectionBox(PlanContext& context, const Pointer& pointer)
        : m_context(context), m_corner(context.camera.toPlan(pointer.at)), m_adds(pointer.adds())
    {
    }

    void move(const Pointer& pointer) override { m_pointer = pointer.at; }

    void finish() override
    {
        RecordSet records = m_pointer ? recordsIn(m_context, box()) : RecordSet();
        if (m_adds)
            records.insert(m_context.editor.selection().begin(), m_context.editor.selection().end());
        m_context.editor.select(records);
    }

    void draw(Overlay& overlay) const override
    {
        if (!m_pointer)
            return;
        const auto [min, max] = box();
        overlay.lines.push_back({{min, {max.x, min.y}, max, {min.x, max.y}}, Ink::Selected, Overlay::Stroke::Filled});
    }

private:
    Bounds box() const { return Bounds::between(m_context.camera.toScreen(m_corner), *m_pointer); }

    PlanContext& m_context;
    Vec2 m_corner;
    bool m_adds;
    std::optional<Vec2> m_pointer;
};

class ViewDrag : public Gesture {
public:
    ViewDrag(PlanCamera& camera, Vec2 pixel) : m_camera(camera), m_grabbed(camera.toPlan(pixel)) {}

    void move(const Pointer& pointer) override { m_camera.pin(m_grabbed, pointer.at); }

private:
    PlanCamera& m_camera;
    Vec2 m_grabbed;
};

} // namespace

std::unique_ptr<Gesture> dragSelection(PlanContext& context, const RecordId& grabbed, const Pointer& pointer)
{
    return std::make_unique<SelectionDrag>(context, grabbed, pointer);
}

std::unique_ptr<Gesture> dragSizeHandle(PlanContext& context, const SizeHandle& handle, const Pointer& pointer)
{
    const Document& document = context.editor.document();
    const Vec2 outwards = unit(handle.position - handle.pivot);
    const Vec2 slip = handle.position - context.camera.toPlan(pointer.at);
    const double sizePerMetre = handle.size > 0 ? handle.size / norm(handle.position - handle.pivot)
                                                : 1 / tangentPerSize(document, handle.node);
    const Range sizes{withWholeBends(document, {handle.node}).size() > 1 ? 1.0 : 0.0,
                      std::max({1.0, handle.size, largestCornerSize(document, handle.node)})};
    return std::make_unique<EditGesture>(
        context.editor, Text::tr("Size bend"), [=, &context](const Document& base, const Pointer& now) {
            const double reach = dot(context.camera.toPlan(now.at) + slip - handle.pivot, outwards);
            const double size = roundTo(reach * sizePerMetre, context.snapToGrid ? context.camera.gridStep() : 0.1);
            return setCorner(base, handle.node, {base[handle.node].corner.kind, sizes.clamp(size)});
        });
}

std::unique_ptr<Gesture> dragSelectionBox(PlanContext& context, const Pointer& pointer)
{
    return std::make_unique<SelectionBox>(context, pointer);
}

std::unique_ptr<Gesture> dragView(PlanContext& context, const Pointer& pointer)
{
    return std::make_unique<ViewDrag>(context.camera, pointer.at);
}

} // namespace chicane
