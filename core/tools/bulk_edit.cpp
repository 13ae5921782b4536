#include "core/tools/bulk_edit.h"

#include "core/network/stale_roads.h"
#include "core/tools/editor.h"

namespace chicane {

void editSelection(Editor& editor, const QString& label,
                   const std::function<Edited(const Network& network, const RecordSet& selection)>& edit)
{
    editor.apply(BulkEdit{label, editor.selection().size(),
                          [edit, base = editor.committed(), selection = editor.selection()](Network& network) {
                              network.update(base);
                              return edit(network, selection);
                          }});
}

bool rebuildsAtLeast(qsizetype records, const Document& before, const Document& after)
{
    qsizetype left = records - std::ssize(roadsReshapedFromAfar(before, after));
    const auto isReachedWith = [&]<class Record>(Id<Record>) {
        return (left -= after.all<Record>().countChangesSince(before.all<Record>(), left)) <= 0;
    };
    return isReachedWith(NodeId()) || isReachedWith(RoadId()) || isReachedWith(ObjectId());
}

} // namespace chicane
