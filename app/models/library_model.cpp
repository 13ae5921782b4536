#include "app/models/library_model.h"

#include "app/models/thumbnails.h"

namespace chicane {
namespace {

template <class Type>
bool isSameType(const Type& a, const Type& b)
{
    return a.id && b.id ? a.id == b.id : a.name == b.name;
}

/// Its picture, or for one that has none an icon.
std::pair<QString, QString> emblemOf(const SpanPreset& preset)
{
    if (!preset.types.isEmpty())
        return {thumbnailOf(bundledObjectType(preset.types.back()), {}), {}};
    if (!preset.span.texture.path.isEmpty())
        return {thumbnailOf(ObjectType{{}, {}, preset.span.texture}, {}), {}};
    if (preset.custom)
        return {{}, preset.isMarker() ? "place" : "linear_scale"};
    return {{}, preset.isMarker() ? "videocam" : "wb_twilight"};
}

} // namespace

LibraryModel::LibraryModel(Editor& editor, PlanTools& plan)
    : RowModel({"name", "thumbnail", "iconName", "chosen"}), m_editor(editor), m_plan(plan)
{
    connect(&editor, &Editor::historyChanged, this, &LibraryModel::refresh);
    connect(&plan, &PlanTools::toolChanged, this, &LibraryModel::followTool);
    refresh();
}

void LibraryModel::followTool()
{
    static const QHash<QString, Shelf> shelves{
        {"draw", Shelf::Roads}, {"roundabout", Shelf::Roads}, {"place", Shelf::Objects}, {"span", Shelf::Spans}};
    setShelf(shelves.value(m_plan.toolId(), m_shelf));
}

void LibraryModel::setShelf(Shelf shelf)
{
    if (std::exchange(m_shelf, shelf) != shelf)
        emit shelfChanged();
    refresh();
}

void LibraryModel::refresh()
{
    m_roads = availableRoadTypes(m_editor.committed());
    m_objects = availableObjectTypes(m_editor.committed());
    m_spans = availableSpans(m_editor.committed());
    refreshRows(std::array{m_objects.size(), m_spans.size(), m_roads.size()}[size_t(m_shelf)]);
}

QVariantList LibraryModel::valuesOf(int row) const
{
    const PlanContext& context = m_plan.context();
    if (m_shelf == Shelf::Roads) {
        const RoadType type = m_roads.value(row);
        return {type.name, thumbnailOf(type, m_editor.committed()), QString(), isSameType(type, context.roadType)};
    }
    if (m_shelf == Shelf::Spans) {
        const SpanPreset preset = m_spans.value(row);
        const auto [picture, icon] = emblemOf(preset);
        const std::optional<CustomKind>& chosen = context.spanPreset.custom;
        return {preset.title(), picture, icon,
                preset.custom && chosen ? isSameType(*preset.custom, *chosen) : preset.name == context.spanPreset.name};
    }
    const ObjectType type = m_objects.value(row);
    return {type.name, thumbnailOf(type, m_editor.committed()), QString(), isSameType(type, context.objectType)};
}

void LibraryModel::choose(int row)
{
    if (!hasRow(row))
        return;
    PlanContext& context = m_plan.context();
    if (m_shelf == Shelf::Roads) {
        context.roadType = m_roads.at(row);
        m_plan.use(m_plan.toolId() == u"roundabout" ? m_plan.toolId() : "draw");
    } else if (m_shelf == Shelf::Spans) {
        context.spanPreset = m_spans.at(row);
        m_plan.use("span");
    } else {
        context.objectType = m_objects.at(row);
        m_plan.use("place");
    }
    emit rowChosen(row);
}

} // namespace chicane
