#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace chicane {

/// A list whose rows are derived from the editor. Delegates, and any typing in them, outlast a refresh.
class RowModel : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    QHash<int, QByteArray> roleNames() const override;
    QVariant data(const QModelIndex& index, int role) const override;

protected:
    /// A view hears of changes at its next frame, so a click can name a row that has gone.
    bool hasRow(int row) const { return row >= 0 && row < m_count; }

    explicit RowModel(QByteArrayList roles) : m_roles(std::move(roles)) {}

    /// A row's values in the order of the roles. The row may be one that has just ceased to exist.
    virtual QVariantList valuesOf(int row) const = 0;

    /// Call when anything may have changed.
    void refreshRows(qsizetype count);

private:
    QByteArrayList m_roles;
    int m_count = 0;
};

} // namespace chicane
