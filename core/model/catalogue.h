#pragma once

#include "core/model/document.h"

#include <QSet>

// The bundled types. A project gets its own copy of one when it is first used.

namespace chicane {

/// The first is the default type.
const QList<RoadType>& bundledRoadTypes();
const QList<ObjectType>& bundledObjectTypes();

/// The name must be a bundled one.
const RoadType& bundledRoadType(const QString& name);
const ObjectType& bundledObjectType(const QString& name);
const Environment& bundledEnvironment(const QString& name);

/// The first is that of a stage that names none.
const QList<Environment>& bundledEnvironments();

/// All that is bundled, under the ids that projects give their copies. As those are the same everywhere, two branches
/// that both begin to use a type have added one record, and a merge knows what each has changed in it.
const Document& bundledOriginals();

/// The stage's own, or the bundled one.
const ObjectType& playerVehicle(const Document& document, StageId stage);

/// One empty stage and the default road type.
Document newProject();

/// The bundled types, each as the project's copy if it has one and otherwise without an id, then the project's others.
QList<RoadType> availableRoadTypes(const Document& document);
QList<ObjectType> availableObjectTypes(const Document& document);
QList<Environment> availableEnvironments(const Document& document);

/// "`stem` 3", say: a name that no record of this kind has.
template <class Record>
QString freeName(const Document& document, const QString& stem)
{
    QSet<QString> taken;
    for (const Record& record : document.all<Record>())
        taken.insert(record.name);
    for (qsizetype number = 1;; ++number) {
        if (QString name = QStringLiteral("%1 %2").arg(stem).arg(number); !taken.contains(name))
            return name;
    }
}

/// The id of the project's copy of `type`, which is added if there is none.
template <class Type>
Id<Type> adopt(Document& document, const Type& type)
{
    if (document.find(type.id))
        return type.id;
    for (const Type& own : document.all<Type>()) {
        if (own.name == type.name)
            return own.id;
    }
    for (const Type& original : bundledOriginals().all<Type>()) {
        if (original.name == type.name && !document.find(original.id)) {
            Type copy = type;
            copy.id = original.id;
            document.put(copy);
            return copy.id;
        }
    }
    return document.add(type);
}

} // namespace chicane
