#pragma once

#include "core/base/text.h"
#include "core/model/catalogue.h"
#include "core/tools/field.h"
#include "core/tools/type_names.h"

// Fields that several kinds of record have.

namespace chicane {

template <class Type>
QStringList namesIn(const QList<Type>& types)
{
    QStringList names;
    for (const Type& type : types)
        names.append(type.name);
    return names;
}

template <class Record>
void addName(FieldMaker<Record>& records, const QString& key)
{
    if (records.single())
        records.add(Field::Kind::Text, key, Text::tr("Name"), member(&Record::name)).set =
            [id = records.first().id](const Document& document, const QVariant& name) {
                return renameType(document, id, name.toString());
            };
}

/// A choice among bundled types and the project's own. `access(record)` gives the id; none shows as the first.
template <class Record, class Type>
Field& addTypeChoice(FieldMaker<Record>& records, const QString& key, const QString& label, const QList<Type>& types,
                     auto access)
{
    const auto indexOf = [=](const Record& record) {
        const auto own =
            std::find_if(types.begin(), types.end(), [&](const Type& type) { return type.id == access(record); });
        return access(record) ? int(own - types.begin()) : 0;
    };
    return records.choice(key, label, namesIn(types), indexOf, [=](Document& document, Id<Record> id, int index) {
        const Id<Type> type = adopt(document, types[index]);
        document.change(id, [&](Record& record) { access(record) = type; });
    });
}

/// A row for each object type in the list that `access(record)` gives, and one to add another.
template <class Record>
void addTypeList(FieldMaker<Record>& records, const QString& label, const QList<ObjectType>& types, auto access)
{
    for (qsizetype i = 0; records.single() && i < access(records.first()).size(); ++i) {
        addTypeChoice(
            records, QStringLiteral("type%1").arg(i + 1), i == 0 ? label : QString(),
            types, [=](auto& record) -> auto& { return access(record)[i]; });
        records.removable([=](Record& record) { access(record).removeAt(i); });
    }
    records.menu("addType", Text::tr("Add a type"), namesIn(types), [=](Document& document, Id<Record> id, int index) {
        const ObjectTypeId type = adopt(document, types[index]);
        document.change(id, [&](Record& record) { access(record).append(type); });
    });
}

template <class Record>
void addLayerChoice(FieldMaker<Record>& records)
{
    QList<LayerId> layers{{}};
    QStringList names{Text::tr("None: in every stage")};
    for (const Layer& layer : records.document().template all<Layer>()) {
        layers.append(layer.id);
        names.append(layer.name);
    }
    if (layers.size() > 1)
        records.choice(
            "layer", Text::tr("Layer"), names,
            [layers](const Record& record) { return int(layers.indexOf(record.layer)); },
            [layers](Document& document, Id<Record> id, int index) {
                document.change(id, [&](Record& record) { record.layer = layers[index]; });
            });
}

/// The control that suits a property's type. `usual` is its value until the record has one of its own.
template <class Record>
Field& addPropertyValue(FieldMaker<Record>& records, const QString& name, const QString& label,
                        const PropertyValue& usual)
{
    return std::visit(
        [&]<class Value>(const Value& fallback) -> Field& {
            constexpr auto numberOrText = std::is_same_v<Value, double> ? Field::Kind::Number : Field::Kind::Text;
            Field& field = records.add(
                std::is_same_v<Value, bool> ? Field::Kind::Toggle : numberOrText, "property." + name, label,
                [=](const Record& record) {
                    const PropertyValue own = record.properties.value(name, fallback);
                    return std::holds_alternative<Value>(own) ? std::get<Value>(own) : fallback;
                },
                [name](Document& document, Id<Record> id, const Value& value) {
                    document.change(id, [&](Record& record) { record.properties[name] = value; });
                });
            field.range = {-1e15, 1e15};
            field.decimals = 6;
            return field;
        },
        records.first().properties.value(name, usual));
}

/// Renames a record's property; a custom kind's spans follow.
Result<Document> renameProperty(Document document, const RecordId& record, const QString& from, const QString& to);

/// The custom properties of one record, but for those in `shownAlready`.
template <class Record>
void addProperties(FieldMaker<Record>& records, const Properties& shownAlready = {})
{
    if (!records.single())
        return;
    const Properties& own = records.first().properties;
    const QStringList names = own.keys();
    const auto isNew = [&](const QString& name) { return !shownAlready.contains(name); };
    if (std::any_of(names.begin(), names.end(), isNew))
        records.heading(Text::tr("Properties"));
    for (const QString& name : names) {
        if (!isNew(name))
            continue;
        records
            .add(
                Field::Kind::Text, "propertyName." + name, Text::tr("Property"), [name](const Record&) { return name; },
                [](Document&, Id<Record>, const QString&) {})
            .set = [name, id = records.first().id](const Document& document, const QVariant& wanted) {
            return renameProperty(document, id, name, wanted.toString().trimmed());
        };
        records.removable([name](Record& record) { record.properties.remove(name); });
        addPropertyValue(records, name, Text::tr("Value"), own[name]);
    }
    records.menu("addProperty", Text::tr("Add a property"),
                 {Text::tr("Text"), Text::tr("Number"), Text::tr("Yes or no")},
                 [](Document& document, Id<Record> id, int type) {
                     document.change(id, [&](Record& record) {
                         qsizetype number = 1;
                         while (record.properties.contains(QStringLiteral("property%1").arg(number)))
                             ++number;
                         record.properties[QStringLiteral("property%1").arg(number)] =
                             std::array<PropertyValue, 3>{QString(), 0.0, false}[size_t(type)];
                     });
                 });
}

} // namespace chicane
