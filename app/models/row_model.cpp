#include "app/models/row_model.h"

namespace chicane {

QHash<int, QByteArray> RowModel::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int i = 0; i < m_roles.size(); ++i)
        names.insert(Qt::UserRole + i, m_roles[i]);
    return names;
}

QVariant RowModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? valuesOf(index.row()).value(role - Qt::UserRole) : QVariant();
}

void RowModel::refreshRows(qsizetype count)
{
    const int kept = std::min(m_count, int(count));
    if (count < m_count) {
        beginRemoveRows({}, kept, m_count - 1);
        m_count = kept;
        endRemoveRows();
    } else if (count > m_count) {
        beginInsertRows({}, kept, int(count) - 1);
        m_count = int(count);
        endInsertRows();
    }
    if (kept > 0)
        emit dataChanged(index(0), index(kept - 1));
}

} // namespace chicane
