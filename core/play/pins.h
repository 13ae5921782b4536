#pragma once

#include "core/play/replay.h"
#include "core/render/drive_scene.h"

#include <QDateTime>
#include <QDir>

namespace chicane {

/// A place on a road, kept outside the project. Edits cannot mend it, so it has what it takes to find its way back.
struct Anchor {
    RoadId road;
    NodeId node; ///< The end of the road that the distance is from.
    double distance = 0;
    Vec2 position;
    Vec2 nodePosition;
    Vec2 aside = {}; ///< From `position`, which is on the centre line.

    /// `offset` is to the right of the path.
    static Anchor on(const Document& document, const StagePath& path, double distance, double offset = 0);

    /// How far to the right of a centre line it is, which keeps its side whichever way the road now runs.
    double offsetFrom(const Pose& centre) const
    {
        return std::copysign(norm(aside), dot(aside, rightOf(centre.ahead())));
    }

    /// On its own road while that still leaves its node and reaches so far. After a split or a join, on the road that
    /// is nearest to where the node has taken it. None if no road is near.
    std::optional<RoadHit> findIn(const Network& network) const;
};

/// A problem that a tester has seen. Its picture and its replay are files beside its own.
struct Pin {
    enum class Severity { Minor, Major, Blocker };

    QString name; ///< Of its files.
    QDateTime made;
    QString note = {};
    Severity severity = Severity::Major;
    bool fixed = false;
    StageId stage = {};
    QString stageName = {};
    double distance = 0; ///< On the stage as it was.
    Anchor anchor = {};
    DriveView view = {}; ///< With the stage's camera, which the replay has, this gives the picture.

    /// Just ahead of the car, under a name that no other tester's pin will have.
    static Pin at(const TestDrive& drive, const DriveView& view);
};

/// Translated, in the order of the severities.
QStringList severityNames();

/// The folder that holds a project's pins. It is made when the first is written.
class PinFolder {
public:
    explicit PinFolder(const QString& path = {}) : m_path(path) {}
    /// "coast.pins" for "coast.chicane".
    static PinFolder beside(const QString& projectPath);

    const QString& path() const { return m_path; }
    QString picturePath(const Pin& pin) const { return fileOf(pin, ".png"); }
    QString replayPath(const Pin& pin) const { return fileOf(pin, ".replay"); }

    /// Oldest first. One that cannot be read is left as it is, and named in `problems`.
    QList<Pin> load(QStringList& problems) const;
    Status add(const Pin& pin, const QImage& picture, const Replay& replay) const;
    Status save(const Pin& pin) const;
    Status remove(const Pin& pin) const;
    Status copyTo(const PinFolder& other, const Pin& pin) const;

private:
    QString fileOf(const Pin& pin, const char* suffix) const { return QDir(m_path).filePath(pin.name + suffix); }

    QString m_path;
};

} // namespace chicane
