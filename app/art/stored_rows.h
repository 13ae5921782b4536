#pragma once

#include "app/models/row_model.h"

namespace chicane {

/// A short list whose rows are all worked out at once.
class StoredRows : public chicane::RowModel {
    Q_OBJECT
    QML_ANONYMOUS

protected:
    StoredRows(QByteArrayList roles, QObject* parent) : RowModel(std::move(roles)) { setParent(parent); }

    QVariantList valuesOf(int row) const override { return m_rows.value(row); }

    void setRows(const QList<QVariantList>& rows)
    {
        if (rows == m_rows)
            return;
        // Rows that are going keep their values until they have gone.
        m_rows = rows + m_rows.mid(rows.size());
        refreshRows(rows.size());
        m_rows = rows;
    }

private:
    QList<QVariantList> m_rows;
};

} // namespace chicane
