#include "core/art/type_edits.h"

#include "core/base/text.h"
#include "core/model/each_record.h"

namespace chicane {

QList<TypeId> typesLike(const Document& document, const TypeId& kind)
{
    QList<TypeId> types;
    std::visit(
        [&]<class Type>(Id<Type>) {
            for (const Type& type : document.all<Type>())
                types.append(type.id);
        },
        kind);
    return types;
}

QString nameOf(const Document& document, const TypeId& type)
{
    return std::visit([&](auto id) { return document[id].name; }, type);
}

Asset libraryOf(const Document& document, const TypeId& type)
{
    return std::visit([&](auto id) { return document[id].library; }, type);
}

TypeId duplicateType(Document& document, const TypeId& type)
{
    const TypeId copy = std::visit([&](auto id) { return TypeId(addType(document, document[id])); }, type);
    document = moveType(document, copy, typesLike(document, type).indexOf(type) + 1);
    return copy;
}

Document moveType(Document document, const TypeId& type, qsizetype index)
{
    QList<TypeId> order = typesLike(document, type);
    const qsizetype from = order.indexOf(type);
    const qsizetype to = std::clamp<qsizetype>(index, 0, order.size() - 1);
    if (from == to)
        return document;
    order.move(from, to);
    // A table keeps the order in which its records were put.
    for (const TypeId& moved : order.sliced(std::min(from, to))) {
        std::visit(
            [&](auto id) {
                const auto record = document[id];
                document.remove(id);
                document.put(record);
            },
            moved);
    }
    return document;
}

RecordSet usersOf(const Document& document, const TypeId& type)
{
    return std::visit([&](auto id) { return recordsNaming(document, id); }, type);
}

Result<Document> deleteType(Document document, const TypeId& type, const std::optional<TypeId>& replacement)
{
    const RecordSet users = usersOf(document, type);
    if (!users.empty() && (!replacement || replacement == type))
        return failure(Text::tr("%1 is still in use").arg(quoted(nameOf(document, type))));
    std::visit(
        [&]<class Type>(Id<Type> id) {
            const auto replace = [&](Id<Type>& named) {
                named = named == id ? std::get<Id<Type>>(*replacement) : named;
            };
            for (const RecordId& user : users)
                std::visit(
                    [&](auto own) { document.change(own, [&](auto& record) { forEachValue(record, replace); }); },
                    user);
            document.remove(id);
        },
        type);
    return document;
}

} // namespace chicane
