#include "core/tools/inspection.h"

namespace chicane {

Fields selectionFields(const Editor& editor)
{
    RecordSet records = editor.selection();
    if (records.empty() && editor.stage())
        records.insert(editor.stage());

    Fields fields;
    const auto section = [&]<class Record>(void (*add)(FieldMaker<Record>, const Editor&)) {
        if (const QList<Id<Record>> ids = idsIn<Record>(records); !ids.isEmpty())
            add({fields, editor.document(), ids}, editor);
    };
    section(addNodeFields);
    section(addRoadFields);
    section(addPointFields);
    section(addObjectFields);
    section(addStageFields);
    section(addRoadTypeFields);
    section(addObjectTypeFields);
    section(addSettingsFields);
    return fields;
}

} // namespace chicane
