#include "core/tools/inspection.h"

#include "core/tools/shared_fields.h"

namespace chicane {

namespace {

/// Adds the fields of a record that the stage names. A stage that names none gets a copy of the bundled one at the
/// first change.
template <class Record>
void addStagePart(Fields& fields, const Editor& editor, Id<Record> Stage::*part, const Record& bundled,
                  void (*add)(FieldMaker<Record>, const Editor&))
{
    const auto withOwn = [stage = editor.stage(), part, &bundled](Document document) {
        if (!document.find(stage) || document[stage].*part)
            return document;
        // The same seed gives the same id each time, which the fields hold on to.
        document.seedIds(stage.value);
        const Id<Record> own = adopt(document, bundled);
        document.change(stage, [&](Stage& record) { record.*part = own; });
        return document;
    };
    const Document document = withOwn(editor.document());
    const size_t first = fields.size();
    add({fields, document, {document[editor.stage()].*part}}, editor);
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
    const RecordSet records =
        editor.selection().empty() && editor.stage() ? RecordSet{editor.stage()} : editor.selection();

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
    if (editor.selection().empty() && editor.stage()) {
        addStagePart(fields, editor, &Stage::environment, bundledEnvironments().front(), addEnvironmentFields);
        addStagePart(fields, editor, &Stage::vehicle, playerVehicle(editor.document(), {}), addHandlingFields);
    }
    return fields;
}

} // namespace chicane
