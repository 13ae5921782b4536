#include "core/tools/shared_fields.h"

namespace chicane {

Result<Document> renameProperty(Document document, const RecordId& record, const QString& from, const QString& to)
{
    if (to.isEmpty())
        return failure(Text::tr("A property needs a name"));
    bool taken = false;
    const auto rename = [&](auto& owner) {
        if (to == from || !owner.properties.contains(from))
            return;
        taken = taken || owner.properties.contains(to);
        owner.properties.insert(to, owner.properties.take(from));
    };
    std::visit([&](auto id) { document.change(id, rename); }, record);
    if (const auto* kind = std::get_if<CustomKindId>(&record)) {
        for (const Span& span : Table(document.all<Span>())) {
            if (span.custom == *kind)
                document.change(span.id, rename);
        }
    }
    if (taken)
        return failure(Text::tr("There is a property %1 already").arg(quoted(to)));
    return document;
}

} // namespace chicane
