#pragma once

#include "app/models/row_model.h"
#include "app/workspace/plan_tools.h"

namespace chicane {

/// The object types or road types that can be placed or drawn.
class LibraryModel : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")
    Q_PROPERTY(bool showsRoads READ showsRoads WRITE setShowsRoads NOTIFY showsRoadsChanged)

public:
    LibraryModel(Editor& editor, PlanTools& plan);

    bool showsRoads() const { return m_showsRoads; }
    void setShowsRoads(bool roads);

    /// Takes up the tool that uses this type.
    Q_INVOKABLE void choose(int row);

signals:
    void showsRoadsChanged();

protected:
    QVariantList valuesOf(int row) const override;

private:
    void refresh();

    Editor& m_editor;
    PlanTools& m_plan;
    bool m_showsRoads = false;
    QList<RoadType> m_roads;
    QList<ObjectType> m_objects;
};

} // namespace chicane
