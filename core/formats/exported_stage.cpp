#include "core/formats/exported_stage.h"

#include "core/base/text.h"

namespace chicane {

Result<StagePath> wholePathOf(const ExportSource& source)
{
    const Stage* stage = source.document.find(source.stage);
    if (!stage)
        return failure(Text::tr("the project has no stage to write"));
    StagePath path(source.document, source.stage);
    if (const Node* gap = source.document.find(path.brokenAt()))
        return failure(
            Text::tr("the stage %1 has a gap after (%2, %3)")
                .arg(quoted(stage->name), roundedNumber(gap->position.x, 1), roundedNumber(gap->position.y, 1)));
    if (path.empty())
        return failure(Text::tr("the stage %1 has no road").arg(quoted(stage->name)));
    return path;
}

} // namespace chicane
