#pragma once

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/model/document.h"

namespace chicane {

/// Libraries and games know types by their names, so no two of a kind may share one.
template <class Type>
Result<Document> renameType(Document document, Id<Type> id, const QString& name)
{
    const QString wanted = name.trimmed();
    if (wanted.isEmpty())
        return failure(Text::tr("A name cannot be empty"));
    for (const Type& other : document.all<Type>()) {
        if (other.id != id && other.name == wanted)
            return failure(Text::tr("The name %1 is taken").arg(quoted(wanted)));
    }
    if (document.find(id))
        document.change(id, [&](Type& type) { type.name = wanted; });
    return document;
}

} // namespace chicane
