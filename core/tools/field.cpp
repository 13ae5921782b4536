#include "core/tools/field.h"

#include "core/base/text.h"

#include <QDir>

namespace chicane {

QString inMetres(double length)
{
    if (length >= 10'000)
        return Text::tr("%1 km").arg(roundedNumber(length / 1000, 2));
    return Text::tr("%1 m").arg(roundedNumber(length, 1));
}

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
