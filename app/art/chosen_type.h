#pragma once

#include "core/art/easel.h"
#include "core/tools/editor.h"

#include <QQmlEngine>

namespace chicane {

/// The type that the Art workspace is working on, and which of its pictures. While the workspace is open that type is
/// the editor's selection, so the inspector shows it.
class ChosenType : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The art studio owns this")
    Q_PROPERTY(Kind kind READ kind WRITE setKind NOTIFY changed)
    Q_PROPERTY(bool exists READ exists NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QStringList pictures READ pictureTitles NOTIFY changed)
    Q_PROPERTY(int picture READ picture WRITE setPicture NOTIFY changed)

public:
    /// In the order of TypeId.
    enum class Kind { Roads, Objects, Environments };
    Q_ENUM(Kind)

    ChosenType(Editor& editor, QObject* parent);

    bool active() const { return m_active; }
    /// Starts from what is selected, and afterwards puts the selection back.
    void setActive(bool active);

    Kind kind() const { return m_kind; }
    void setKind(Kind kind);

    /// Names none if the project has none of this kind.
    TypeId id() const { return m_ids[size_t(m_kind)]; }
    bool exists() const { return m_editor.document().contains(recordOf(id())); }
    QString name() const { return exists() ? nameOf(m_editor.document(), id()) : QString(); }
    void choose(const TypeId& type);

    /// The one of that kind that was last chosen, if there is any.
    template <class Type>
    const Type* last() const
    {
        return m_editor.document().find(std::get<Id<Type>>(m_ids[TypeId(Id<Type>()).index()]));
    }

    QStringList pictureTitles() const;
    int picture() const { return m_picture; }
    void setPicture(int picture);
    std::optional<Asset> asset() const;

signals:
    /// Anything about it, while the workspace is open.
    void changed();

private:
    QList<Picture> pictures() const { return exists() ? picturesOf(m_editor.document(), id()) : QList<Picture>(); }
    std::optional<TypeId> selectedType() const;
    void settle();

    Editor& m_editor;
    bool m_active = false;
    Kind m_kind = Kind::Roads;
    std::array<TypeId, 3> m_ids{RoadTypeId(), ObjectTypeId(), EnvironmentId()};
    int m_picture = 0;
    RecordSet m_selectionBefore;
};

} // namespace chicane
