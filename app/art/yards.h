#pragma once

#include "core/art/test_yard.h"
#include "core/render/plan_camera.h"
#include "core/stage/stage_path.h"

#include <QElapsedTimer>
#include <QQmlEngine>
#include <QTimer>

namespace chicane {

class Workspace;

/// What the Art workspace's plan and drive show: the test yard, with another beside it to compare, or the project.
/// Side 0 is the chosen type's and side 1 its rival's. Both share one camera and one place on the lap.
class Yards : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The art studio owns this")
    Q_PROPERTY(bool showsProject READ showsProject WRITE setShowsProject NOTIFY changed)
    Q_PROPERTY(QStringList rivals READ rivals NOTIFY changed)
    Q_PROPERTY(int rival READ rival WRITE setRival NOTIFY changed)
    Q_PROPERTY(bool comparing READ comparing NOTIFY changed)
    Q_PROPERTY(bool trueProjection MEMBER trueProjection NOTIFY lapChanged)
    Q_PROPERTY(bool playing MEMBER m_playing NOTIFY playingChanged)
    Q_PROPERTY(double speed MEMBER m_speed NOTIFY playingChanged)
    Q_PROPERTY(double lap MEMBER lap NOTIFY lapChanged)

public:
    Yards(Workspace& workspace, QObject* parent);

    const Network& network(int side) const;
    const StagePath& path(int side) const;
    RoadTypeId roadType(int side) const;
    /// The types whose atlases the yards draw with.
    QList<RoadType> roadTypes() const;

    /// Call when what is shown may have changed.
    void refresh();

    bool showsProject() const { return m_showsProject; }
    void setShowsProject(bool shows);

    /// The first is none.
    QStringList rivals() const;
    int rival() const;
    void setRival(int index);
    bool comparing() const;

    /// Keeps the type as it is now, pictures and all, as a rival.
    void keepVersion();
    /// The picture that a file had before it was saved becomes a rival too.
    void keepPicture(const QString& path, const QImage& before);

    PlanCamera camera(int side, QSizeF size) const;
    void setCamera(int side, const PlanCamera& camera);
    Q_INVOKABLE void fit();
    void showInProject(const Bounds& place);

    void stopOrGo();

    bool trueProjection = true;
    double lap = 0; ///< How far round, from 0 to 1.

signals:
    void changed();
    void cameraChanged();
    void playingChanged();
    void lapChanged();

private:
    struct Yard {
        std::optional<YardContents> contents;
        Network network;
        StagePath path;

        void show(const YardContents& wanted);
    };

    struct Rival {
        QString key;
        QString title;
        RoadType type = {};
    };

    YardContents contents() const;
    QList<Rival> rivalsOf(const RoadType& shown) const;
    Bounds extent(int side) const;
    void keepTime();
    void driveOn();

    Workspace& m_workspace;
    std::array<Yard, 2> m_yards;
    QList<Rival> m_rivals;
    QString m_rivalKey;
    std::optional<RoadType> m_keptVersion;
    QString m_lastSaved;
    bool m_showsProject = false;
    Bounds m_window{{0, 0}, {1, 1}}; ///< What the plan shows, in shares of the network's extent.
    bool m_playing = false;
    double m_speed = 50; ///< In kilometres an hour.
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;
};

} // namespace chicane
