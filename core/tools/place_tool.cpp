#include "core/tools/place_tool.h"

#include "core/base/text.h"
#include "core/edit/objects.h"

namespace chicane {

QString PlaceTool::hint() const
{
    return Text::
        tr("Place %1: click beside a road, and it will follow that road · Pick another in the library · Escape ends")
            .arg(context().objectType.name);
}

ObjectId PlaceTool::showAt(const Pointer& pointer)
{
    renew(m_draft, editor(), Text::tr("Place object")).rewind();
    Made<Object> placed = placeObject(editor().network(), context().objectType,
                                      context().snapped(context().groundAt(pointer.at).at, pointer));
    placed.document.change(placed.id, [&](Object& object) { object.layer = context().currentLayer(); });
    m_draft->show(placed.document);
    return placed.id;
}

void PlaceTool::hover(std::optional<Pointer> pointer)
{
    if (pointer)
        showAt(*pointer);
    else
        m_draft.reset();
}

std::unique_ptr<Gesture> PlaceTool::press(const Pointer& pointer)
{
    const ObjectId placed = showAt(pointer);
    m_draft->commit();
    editor().select({placed});
    if (editor().document().find(placed))
        editor().reveal(placed);
    return nullptr;
}

} // namespace chicane
