#include "app/exchange/consents.h"

#include <QCryptographicHash>
#include <QSettings>

namespace chicane {
namespace {

/// A path's slashes and capitals would not survive in a key.
QString consentsKey(const QString& projectPath)
{
    return "consents/" + QCryptographicHash::hash(projectPath.toUtf8(), QCryptographicHash::Sha256).toHex();
}

} // namespace

void Consents::open(const QString& projectPath)
{
    m_key = projectPath.isEmpty() ? QString() : consentsKey(projectPath);
    const QStringList stored = m_key.isEmpty() ? QStringList() : QSettings().value(m_key).toStringList();
    m_given = {stored.begin(), stored.end()};
}

void Consents::moveTo(const QString& projectPath)
{
    m_key = consentsKey(projectPath);
    store();
}

void Consents::give(const QStringList& consents)
{
    m_given.unite({consents.begin(), consents.end()});
    store();
}

void Consents::store() const
{
    if (m_key.isEmpty())
        return;
    if (m_given.isEmpty())
        QSettings().remove(m_key);
    else
        QSettings().setValue(m_key, m_given.values());
}

} // namespace chicane
