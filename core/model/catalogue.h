#pragma once

#include "core/model/document.h"

// The bundled types. A project gets its own copy of one when it is first used.

namespace chicane {

/// The first is the default type.
const QList<RoadType>& bundledRoadTypes();
const QList<ObjectType>& bundledObjectTypes();

/// One empty stage and the default road type.
Document newProject();

/// The project's types, then the bundled ones that it has no copy of, which have no id.
QList<RoadType> availableRoadTypes(const Document& document);
QList<ObjectType> availableObjectTypes(const Document& document);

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
