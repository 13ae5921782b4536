#include "app/art/chosen_type.h"

namespace chicane {

ChosenType::ChosenType(Editor& editor, QObject* parent) : QObject(parent), m_editor(editor)
{
    connect(&editor, &Editor::documentChanged, this, &ChosenType::settle);
    connect(&editor, &Editor::documentReplaced, this, [this] { m_selectionBefore = {}; });
    connect(&editor, &Editor::selectionChanged, this, [this] {
        if (m_active && m_editor.selection() != RecordSet{recordOf(id())})
            choose(m_editor.selection().size() == 1 ? selectedType().value_or(id()) : id());
    });
}

void ChosenType::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    if (active) {
        m_selectionBefore = m_editor.selection();
        choose(selectedType().value_or(id()));
    } else {
        m_editor.select(m_selectionBefore);
    }
}

std::optional<TypeId> ChosenType::selectedType() const
{
    const Document& document = m_editor.document();
    for (const RecordId& record : m_editor.selection()) {
        const std::optional<TypeId> type = std::visit(
            [&](auto id) -> std::optional<TypeId> {
                if constexpr (std::is_convertible_v<decltype(id), TypeId>)
                    return id;
                else if constexpr (std::is_same_v<decltype(id), RoadId> || std::is_same_v<decltype(id), ObjectId>)
                    return document[id].type;
                else
                    return {};
            },
            record);
        if (type)
            return type;
    }
    return {};
}

void ChosenType::setKind(Kind kind)
{
    m_editor.interrupt();
    choose(m_ids[size_t(kind)]);
}

void ChosenType::choose(const TypeId& type)
{
    m_picture = type == id() ? m_picture : 0;
    m_kind = Kind(type.index());
    m_ids[type.index()] = type;
    settle();
}

void ChosenType::settle()
{
    if (!m_active)
        return;
    for (TypeId& type : m_ids) {
        if (!m_editor.document().contains(recordOf(type)))
            type = typesLike(m_editor.document(), type).value(0, type);
    }
    m_picture = m_picture < pictures().size() ? m_picture : 0;
    m_editor.select({recordOf(id())});
    emit changed();
}

QStringList ChosenType::pictureTitles() const
{
    QStringList titles;
    for (const Picture& picture : pictures())
        titles.append(picture.title);
    return titles;
}

void ChosenType::setPicture(int picture)
{
    m_picture = picture;
    settle();
}

std::optional<Asset> ChosenType::asset() const
{
    const QList<Picture> all = pictures();
    return m_picture < all.size() ? std::optional(all[m_picture].asset) : std::nullopt;
}

} // namespace chicane
