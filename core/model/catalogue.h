#pragma once

#include "core/model/document.h"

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

/// One empty stage and the default road type.
Document newProject();

/// The bundled types, each as the project's copy if it has one and otherwise without an id, then the project's others.
QList<RoadType> availableRoadTypes(const Document& document);
QList<ObjectType> availableObjectTypes(const Document& document);
QList<Environment> availableEnvironments(const Document& document);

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
    return document.add(type);
}

} // namespace chicane
