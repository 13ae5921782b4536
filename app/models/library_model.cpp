#include "app/models/library_model.h"

namespace chicane {
namespace {

QString thumbnailUrl(const char* kind, const Asset& asset)
{
    return QStringLiteral("image://thumbnails/%1/%2").arg(kind, asset.path.toUtf8().toHex());
}

template <class Type>
bool isSameType(const Type& a, const Type& b)
{
    return a.id && b.id ? a.id == b.id : a.name == b.name;
}

} // namespace

LibraryModel::LibraryModel(Editor& editor, PlanTools& plan)
    : RowModel({"name", "thumbnail", "chosen"}), m_editor(editor), m_plan(plan)
{
    connect(&editor, &Editor::historyChanged, this, &LibraryModel::refresh);
    connect(&plan, &PlanTools::toolChanged, this, [this] {
        setShowsRoads(m_plan.toolId() == u"draw" || m_plan.toolId() == u"roundabout" ||
                      (m_showsRoads && m_plan.toolId() != u"place"));
    });
    refresh();
}

void LibraryModel::setShowsRoads(bool roads)
{
    if (std::exchange(m_showsRoads, roads) != roads)
        emit showsRoadsChanged();
    refresh();
}

void LibraryModel::refresh()
{
    m_roads = availableRoadTypes(m_editor.committed());
    m_objects = availableObjectTypes(m_editor.committed());
    refreshRows(m_showsRoads ? m_roads.size() : m_objects.size());
}

QVariantList LibraryModel::valuesOf(int row) const
{
    const PlanContext& context = m_plan.context();
    if (m_showsRoads) {
        const RoadType type = m_roads.value(row);
        return {type.name, thumbnailUrl("road", type.texture), isSameType(type, context.roadType)};
    }
    const ObjectType type = m_objects.value(row);
    return {type.name, thumbnailUrl("sprite", type.sprite), isSameType(type, context.objectType)};
}

void LibraryModel::choose(int row)
{
    if (m_showsRoads)
        m_plan.context().roadType = m_roads.at(row);
    else
        m_plan.context().objectType = m_objects.at(row);
    const QString roadTool = m_plan.toolId() == u"roundabout" ? m_plan.toolId() : "draw";
    m_plan.use(m_showsRoads ? roadTool : "place");
}

} // namespace chicane
