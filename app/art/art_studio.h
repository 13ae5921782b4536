#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace chicane {

class Workspace;

/// Keeps the workspace's textures up to date.
class ArtStudio : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns this")

public:
    /// The workspace's other members must be ready.
    explicit ArtStudio(Workspace& workspace);

private:
    void prepareTextures();

    Workspace& m_workspace;
};

} // namespace chicane
