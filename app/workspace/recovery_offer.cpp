#include "app/workspace/recovery_offer.h"

#include "app/workspace/recovery_folder.h"

#include <QLocale>

namespace chicane {

void RecoveryOffer::look()
{
    m_entries.clear();
    for (const QString& path : RecoveryFolder::abandoned()) {
        const RecoveryFolder folder(path);
        const UnsavedProject label = folder.label();
        const QString file = label.path.isEmpty() ? tr("Never saved") : QDir::toNativeSeparators(label.path);
        m_entries.append({path, label.name, QLocale().toString(folder.written(), QLocale::ShortFormat) + " · " + file});
    }
    refreshRows(m_entries.size());
}

void RecoveryOffer::show()
{
    look();
    m_showing = true;
    emit changed();
}

void RecoveryOffer::showIfAny()
{
    look();
    m_showing = !m_entries.isEmpty();
    emit changed();
}

void RecoveryOffer::close()
{
    m_showing = false;
    emit changed();
}

void RecoveryOffer::recover(int row)
{
    if (!hasRow(row))
        return;
    close();
    emit chosen(m_entries[row].folder);
}

void RecoveryOffer::remove(int row)
{
    if (!hasRow(row))
        return;
    const Entry entry = m_entries[row];
    m_prompt.show({tr("Delete the unsaved work on %1?").arg(entry.name),
                   tr("This cannot be undone."),
                   {entry.detail},
                   tr("Delete"),
                   [this, entry] {
                       RecoveryFolder folder(entry.folder);
                       const Status removed = folder.take().and_then([&] { return folder.removeAll(); });
                       showIfAny();
                       if (!removed)
                           emit failed(tr("The unsaved work was not deleted"), removed.error().message);
                   }});
}

QVariantList RecoveryOffer::valuesOf(int row) const
{
    const Entry entry = m_entries.value(row);
    return {entry.name, entry.detail};
}

} // namespace chicane
