#include "app/art/type_list.h"

#include "app/art/chosen_type.h"
#include "app/models/thumbnails.h"
#include "app/workspace/workspace.h"
#include "core/art/atlas_regions.h"
#include "core/tools/type_names.h"

namespace chicane {
namespace {

QString summaryOf(const RoadType& type)
{
    const QString width = inMetres(type.drawnWidth());
    return isDecal(type.widthInTexture) ? TypeList::tr("Decal, %1 wide").arg(width)
                                        : TypeList::tr("%1 wide").arg(width);
}

QString summaryOf(const ObjectType& type)
{
    if (type.isPrefab())
        return TypeList::tr("Prefab");
    const QString kind = type.block ? TypeList::tr("Building, %1 high") : TypeList::tr("%1 high");
    return (type.vehicle ? TypeList::tr("Vehicle, %1 high") : kind).arg(inMetres(type.height));
}

QString summaryOf(const Environment& environment)
{
    return TypeList::tr("Backdrops: %1").arg(environment.backdrops.size());
}

const QList<RoadType>& bundledLike(RoadTypeId)
{
    return bundledRoadTypes();
}

const QList<ObjectType>& bundledLike(ObjectTypeId)
{
    return bundledObjectTypes();
}

const QList<Environment>& bundledLike(EnvironmentId)
{
    return bundledEnvironments();
}

RoadType typeShowing(RoadTypeId, const Asset& image)
{
    RoadType type = bundledRoadTypes().front();
    type.texture = image;
    type.left = type.right = {};
    return type;
}

ObjectType typeShowing(ObjectTypeId, const Asset& image)
{
    constexpr double startingHeight = 4;
    return {{}, {}, image, startingHeight};
}

Environment typeShowing(EnvironmentId, const Asset& image)
{
    Environment environment;
    environment.backdrops.back().image = image;
    return environment;
}

/// One that is not a local file is kept whole, for the message that refuses it.
QString pathOfDropped(const QUrl& file)
{
    return file.isLocalFile() ? file.toLocalFile() : file.toDisplayString();
}

} // namespace

TypeList::TypeList(Workspace& workspace, ChosenType& chosen, QObject* parent)
    : StoredRows({"name", "summary", "thumbnail", "chosen", "library", "faulty"}, parent), m_workspace(workspace),
      m_chosen(chosen)
{
    connect(&chosen, &ChosenType::changed, this, &TypeList::refresh);
}

QList<TypeId> TypeList::types() const
{
    return typesLike(m_workspace.editor().committed(), m_chosen.id());
}

int TypeList::chosenRow() const
{
    return int(types().indexOf(m_chosen.id()));
}

void TypeList::refresh()
{
    // As committed, so that a drag does not ask for a thumbnail at each step.
    const Document& document = m_workspace.editor().committed();
    QList<QVariantList> rows;
    for (const TypeId& type : types()) {
        const QList<Picture> pictures = picturesOf(document, type);
        const bool faulty = std::any_of(pictures.begin(), pictures.end(), [&](const Picture& picture) {
            return !m_workspace.textures().problemWith(picture.asset).isEmpty();
        });
        std::visit(
            [&](auto id) {
                const auto& record = document[id];
                rows.append({record.name, summaryOf(record), thumbnailOf(record, document), type == m_chosen.id(),
                             QFileInfo(record.library.path).completeBaseName(), faulty});
            },
            type);
    }
    setRows(rows);
    if (std::exchange(m_kind, m_chosen.id().index()) != m_chosen.id().index())
        emit kindChanged();
    emit refreshed();
}

void TypeList::choose(int row)
{
    m_workspace.editor().interrupt();
    m_chosen.choose(types().value(row, m_chosen.id()));
}

void TypeList::rename(const QString& name)
{
    Editor& editor = m_workspace.editor();
    editor.apply(tr("Rename"),
                 std::visit([&](auto id) { return renameType(editor.committed(), id, name); }, m_chosen.id()));
}

void TypeList::move(int from, int to)
{
    if (const QList<TypeId> all = types(); from >= 0 && from < all.size())
        m_workspace.editor().apply(tr("Reorder"), moveType(m_workspace.editor().committed(), all[from], to));
}

void TypeList::add(const QString& label, const std::function<TypeId(Document&)>& make)
{
    Document document = m_workspace.editor().committed();
    const TypeId added = make(document);
    if (m_workspace.editor().apply(label, document))
        m_chosen.choose(added);
}

void TypeList::duplicate()
{
    add(tr("Duplicate"), [&](Document& document) { return duplicateType(document, m_chosen.id()); });
}

QStringList TypeList::bundledNames() const
{
    QStringList names;
    std::visit(
        [&](auto kind) {
            for (const auto& type : bundledLike(kind))
                names.append(type.name);
        },
        m_chosen.id());
    return names;
}

void TypeList::addBundled(int index)
{
    add(tr("Add"), [&](Document& document) {
        return std::visit([&](auto kind) { return TypeId(addType(document, bundledLike(kind).at(index))); },
                          m_chosen.id());
    });
}

bool TypeList::canUse(const QString& path)
{
    const Result<QImage> image = loadImage({path});
    if (!image)
        emit m_workspace.files()->failed(tr("The image was not used"), image.error().message);
    return image.has_value();
}

void TypeList::addImages(const QList<QUrl>& files)
{
    add(tr("Add from image"), [&](Document& document) {
        TypeId last = m_chosen.id();
        for (const QUrl& file : files) {
            const QString path = pathOfDropped(file);
            if (!canUse(path))
                continue;
            std::visit(
                [&](auto kind) {
                    auto type = typeShowing(kind, {path});
                    type.name = QFileInfo(path).completeBaseName();
                    last = addType(document, type);
                },
                m_chosen.id());
        }
        return last;
    });
}

void TypeList::useImage(const QUrl& file)
{
    Editor& editor = m_workspace.editor();
    if (!m_chosen.asset())
        addImages({file});
    else if (const QString path = pathOfDropped(file); canUse(path))
        editor.apply(tr("Change image"), withPicture(editor.committed(), m_chosen.id(), m_chosen.picture(), {path}));
}

void TypeList::selectUsers()
{
    const RecordSet users = usersOf(m_workspace.editor().committed(), m_chosen.id());
    if (users.empty()) {
        m_workspace.status()->inform(tr("Nothing uses %1").arg(quoted(m_chosen.name())));
        return;
    }
    m_workspace.art()->setActive(false);
    m_workspace.editor().select(users);
}

QList<TypeId> TypeList::replacements() const
{
    QList<TypeId> others = types();
    others.removeAll(m_chosen.id());
    return others;
}

void TypeList::askToDelete()
{
    const Document& document = m_workspace.editor().committed();
    const size_t users = usersOf(document, m_chosen.id()).size();
    QStringList names;
    for (const TypeId& type : replacements())
        names.append(nameOf(document, type));
    if (users == 0)
        deleteChosen(-1);
    else if (names.isEmpty())
        m_workspace.status()->warn(
            tr("%1 is in use. Add another to take its place first").arg(quoted(m_chosen.name())));
    else
        emit replacementWanted(tr("Places where it is used: %1. They will have this instead:").arg(users), names);
}

void TypeList::deleteChosen(int replacement)
{
    Editor& editor = m_workspace.editor();
    const TypeId doomed = m_chosen.id();
    const QList<TypeId> others = replacements();
    const std::optional<TypeId> heir =
        replacement >= 0 && replacement < others.size() ? std::optional(others[replacement]) : std::nullopt;
    const TypeId next = heir.value_or(others.value(std::min(types().indexOf(doomed), others.size() - 1), doomed));
    const Asset library = libraryOf(editor.committed(), doomed);
    if (!editor.apply(tr("Delete"), deleteType(editor.committed(), doomed, heir)))
        return;
    m_chosen.choose(next);
    if (!library.path.isEmpty())
        m_workspace.status()->inform(
            tr("It is still in %1, and returns when that is next read").arg(QFileInfo(library.path).fileName()));
}

} // namespace chicane
