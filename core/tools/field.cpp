#include "core/tools/field.h"

#include <QDir>

namespace chicane {

QStringList bundledImages(const QString& folder, const std::function<bool(const QString&)>& suits, bool orNone)
{
    QStringList paths = orNone ? QStringList{QString()} : QStringList();
    for (const QString& name : QDir(":/assets/" + folder).entryList(QDir::Files, QDir::Name)) {
        if (!suits || suits(name))
            paths.append(Asset::bundled(QString(folder + u'/' + name)).path);
    }
    return paths;
}

} // namespace chicane
