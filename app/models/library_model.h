#pragma once

#include "app/models/row_model.h"
#include "core/tools/plan_tools.h"

namespace chicane {

/// The object types, spans or road types that can be placed or drawn.
class LibraryModel : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")
    Q_PROPERTY(Shelf shelf READ shelf WRITE setShelf NOTIFY shelfChanged)

public:
    enum class Shelf { Objects, Spans, Roads };
    Q_ENUM(Shelf)

    LibraryModel(Editor& editor, PlanTools& plan);

    Shelf shelf() const { return m_shelf; }
    void setShelf(Shelf shelf);

    /// Takes up the tool that uses this one.
    Q_INVOKABLE void choose(int row);

    void refresh();

signals:
    void shelfChanged();
    void rowChosen(int row);

protected:
    QVariantList valuesOf(int row) const override;

private:
    void followTool();

    Editor& m_editor;
    PlanTools& m_plan;
    Shelf m_shelf = Shelf::Objects;
    QList<RoadType> m_roads;
    QList<ObjectType> m_objects;
    QList<SpanPreset> m_spans;
};

} // namespace chicane
