#pragma once

#include <QQmlEngine>

#include <optional>

Q_MOC_INCLUDE("app/art/atlas_painting.h")
Q_MOC_INCLUDE("app/art/chosen_type.h")
Q_MOC_INCLUDE("app/art/library_links.h")
Q_MOC_INCLUDE("app/art/linked_files.h")
Q_MOC_INCLUDE("app/art/seam_list.h")
Q_MOC_INCLUDE("app/art/type_list.h")
Q_MOC_INCLUDE("app/art/yards.h")

namespace chicane {

class AtlasPainting;
class ChosenType;
class HotReload;
class LibraryLinks;
class LinkedFiles;
class SeamList;
class TypeList;
class Workspace;
class Yards;
enum class AtlasPart;

/// Owns the parts of the Art workspace. Whether that is open or not, it keeps the workspace's textures up to date.
class ArtStudio : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(chicane::ChosenType* chosen READ chosen CONSTANT)
    Q_PROPERTY(chicane::TypeList* types READ types CONSTANT)
    Q_PROPERTY(chicane::LibraryLinks* libraries READ libraries CONSTANT)
    Q_PROPERTY(chicane::LinkedFiles* files READ files CONSTANT)
    Q_PROPERTY(chicane::AtlasPainting* painting READ painting CONSTANT)
    Q_PROPERTY(chicane::SeamList* seams READ seams CONSTANT)
    Q_PROPERTY(chicane::Yards* yards READ yards CONSTANT)

public:
    /// The workspace's other members must be ready.
    explicit ArtStudio(Workspace& workspace);

    bool active() const;
    void setActive(bool active);

    ChosenType* chosen() const { return m_chosen; }
    TypeList* types() const { return m_types; }
    LibraryLinks* libraries() const { return m_libraries; }
    LinkedFiles* files() const { return m_files; }
    AtlasPainting* painting() const { return m_painting; }
    SeamList* seams() const { return m_seams; }
    Yards* yards() const { return m_yards; }

    /// The part of the atlas that is lit up in every view.
    std::optional<AtlasPart> pointedAt() const { return m_pointedAt; }

    /// What the pointer is on in a view, and can do there. It may enter the next view before it has left the last.
    void pointIn(const QObject* view, const QString& hint, std::optional<AtlasPart> part = {});
    void leave(const QObject* view);

signals:
    void activeChanged();
    /// The type, the draft or a picture that the workspace shows.
    void subjectChanged();
    void pointedAtChanged();
    /// An image's file has changed.
    void picturesChanged();

private:
    void prepareTextures();
    void showSubject();
    void dropUnusedAtlases();
    void takeReloaded(const QString& path, const QImage& before);
    void nameNewProblems();

    Workspace& m_workspace;
    HotReload* m_reload;
    ChosenType* m_chosen;
    TypeList* m_types;
    LibraryLinks* m_libraries;
    LinkedFiles* m_files;
    AtlasPainting* m_painting;
    SeamList* m_seams;
    Yards* m_yards;
    const QObject* m_pointedIn = nullptr;
    std::optional<AtlasPart> m_pointedAt;
    QStringList m_named;
};

void addArtActions(Workspace& workspace, ArtStudio& art);

} // namespace chicane
