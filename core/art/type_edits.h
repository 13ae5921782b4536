#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

#include <QSet>

// Edits of road types, object types and environments, which are all "types" here.

namespace chicane {

using TypeId = std::variant<RoadTypeId, ObjectTypeId, EnvironmentId>;

/// Calls `visit(Record{})` for each kind of type, in the order of TypeId.
void forEachKindOfType(const auto& visit)
{
    visit(RoadType{});
    visit(ObjectType{});
    visit(Environment{});
}

inline RecordId recordOf(const TypeId& type)
{
    return std::visit([](auto id) { return RecordId(id); }, type);
}

/// All those of the same kind, in order.
QList<TypeId> typesLike(const Document& document, const TypeId& kind);

QString nameOf(const Document& document, const TypeId& type);
Asset libraryOf(const Document& document, const TypeId& type);

/// Adds a type of the project's own, with a number after its name if that is taken.
template <class Type>
Id<Type> addType(Document& document, Type type)
{
    QSet<QString> taken;
    for (const Type& other : document.all<Type>())
        taken.insert(other.name);
    const QString name = type.name;
    for (int number = 2; taken.contains(type.name); ++number)
        type.name = QStringLiteral("%1 %2").arg(name).arg(number);
    type.library = {};
    return document.add(type);
}

/// The copy comes straight after the original.
TypeId duplicateType(Document& document, const TypeId& type);

Document moveType(Document document, const TypeId& type, qsizetype index);

/// The other records that name it.
RecordSet usersOf(const Document& document, const TypeId& type);

/// What used it gets the replacement, which is of the same kind, and is needed only then.
Result<Document> deleteType(Document document, const TypeId& type, const std::optional<TypeId>& replacement);

} // namespace chicane
