#include "core/formats/sage/name_lists.h"

namespace chicane::sage {

void addNote(QStringList& notes, const QString& sentence, QStringList names)
{
    constexpr qsizetype mostNamed = 6;
    names.removeDuplicates();
    QStringList shown;
    for (const QString& name : names.mid(0, mostNamed))
        shown.append(quoted(name));
    const QString list = shown.join(", ");
    if (names.size() > mostNamed)
        notes.append(sentence.arg(Text::tr("%1 and %2 more").arg(list, QString::number(names.size() - mostNamed))));
    else if (!names.isEmpty())
        notes.append(sentence.arg(list));
}

void addNote(QStringList& notes, const QString& sentence, qsizetype count)
{
    if (count > 0)
        notes.append(sentence.arg(count));
}

QString claimName(QSet<QString>& taken, const QString& wanted)
{
    QString name = wanted;
    for (qsizetype number = taken.size() + 1; taken.contains(name); ++number)
        name = wanted + u'_' + QString::number(number);
    taken.insert(name);
    return name;
}

} // namespace chicane::sage
