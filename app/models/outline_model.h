#pragma once

#include "app/models/row_model.h"
#include "core/tools/plan_context.h"

namespace chicane {

/// The project's settings, stages, forks, layers and types, under headings.
class OutlineModel : public chicane::RowModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")

public:
    explicit OutlineModel(PlanContext& context);

    Q_INVOKABLE void activate(int row);
    /// None for a heading.
    std::optional<RecordId> recordAt(int row) const { return m_rows.value(row).record; }

protected:
    QVariantList valuesOf(int row) const override;

private:
    struct Row {
        QString name;
        QString icon;
        std::optional<RecordId> record; ///< None for a heading.
        bool selected = false;
        std::optional<qsizetype> branch = {};

        bool operator==(const Row&) const = default;
    };

    void refresh();

    PlanContext& m_context;
    Editor& m_editor;
    QList<Row> m_rows;
};

} // namespace chicane
