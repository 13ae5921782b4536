#pragma once

#include "app/models/field_model.h"
#include "core/paint/road_look.h"

#include <QThreadPool>

namespace chicane {

class ChosenType;
class Workspace;

/// Makes an atlas from settings. The views show a draft of it at once, and the project knows nothing until it is saved.
class AtlasPainting : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The art studio owns this")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(chicane::FieldModel* fields READ fields CONSTANT)

public:
    AtlasPainting(Workspace& workspace, ChosenType& chosen, QObject* parent);

    bool active() const { return m_active; }
    FieldModel* fields() { return &m_fields; }

    /// The draft while there is one, and otherwise the road type that was last chosen.
    RoadType shownRoad() const;

    void start();
    Q_INVOKABLE void stop();
    /// Asks where to write it, then gives it to a new type or to the chosen one.
    Q_INVOKABLE void save(int side, bool asNewType);

signals:
    void changed();

private:
    RoadType chosenRoad() const;
    void paintDraft(int side);
    void saveTo(const QString& path, int side, bool asNewType);

    Workspace& m_workspace;
    ChosenType& m_chosen;
    bool m_active = false;
    bool m_busy = false;
    paint::RoadLook m_look;
    std::optional<paint::RoadLook> m_drafted;
    Editor m_scratch; ///< Fields want an editor, and these have nothing to do with the project's.
    FieldModel m_fields;
    QThreadPool m_painters;
};

} // namespace chicane
