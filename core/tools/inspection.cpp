#include "core/tools/inspection.h"

#include "core/tools/shared_fields.h"

namespace chicane {

namespace {

/// A stage that names no environment gets one of its own at the first change.
void addStageEnvironment(Fields& fields, const Editor& editor)
{
    const auto withOwn = [stage = editor.stage()](Document document) {
        if (document[stage].environment)
            return document;
        // The same seed gives the same id each time, which the fields hold on to.
        document.seedIds(stage.value);
        const EnvironmentId own = adopt(document, bundledEnvironments().front());
        document.change(stage, [&](Stage& record) { record.environment = own; });
        return document;
    };
    const Document document = withOwn(editor.document());
    const size_t first = fields.size();
    addEnvironmentFields({fields, document, {document[editor.stage()].environment}}, editor);
    for (size_t i = first; i < fields.size(); ++i) {
        for (Field::Setter* setter : {&fields[i].set, &fields[i].remove}) {
            if (*setter)
                *setter = [=, set = *setter](const Document& base, const QVariant& value) {
                    return set(withOwn(base), value);
                };
        }
    }
}

} // namespace

Fields selectionFields(const Editor& editor)
{
    RecordSet records = editor.selection();
    if (records.empty() && editor.stage())
        records.insert(editor.stage());

    Fields fields;
    const auto section = [&]<class Record>(void (*add)(FieldMaker<Record>, const Editor&)) {
        const QList<Id<Record>> ids = idsIn<Record>(records);
        if (ids.isEmpty())
            return;
        FieldMaker<Record> maker(fields, editor.document(), ids);
        add(maker, editor);
        // A span's properties mix with those of its kind.
        if constexpr (!std::is_same_v<Record, Span>)
            addProperties(maker);
    };
    section(addNodeFields);
    section(addRoadFields);
    section(addPointFields);
    section(addObjectFields);
    section(addSpanFields);
    section(addStageFields);
    section(addLayerFields);
    section(addCustomKindFields);
    section(addEnvironmentFields);
    section(addRoadTypeFields);
    section(addObjectTypeFields);
    section(addSettingsFields);
    if (editor.selection().empty() && editor.stage())
        addStageEnvironment(fields, editor);
    return fields;
}

} // namespace chicane
