#pragma once

#include "app/workspace/driving.h"
#include "core/play/autopilot.h"
#include "core/play/trace.h"
#include "core/render/drive_scene.h"

namespace chicane {

/// The run that is being driven or the replay that is being watched, and its transport. The playhead follows the car.
class Session : public chicane::Dashboard {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The playtest owns this")
    Q_PROPERTY(bool running READ running NOTIFY stateChanged)
    Q_PROPERTY(bool watching READ watching NOTIFY stateChanged)
    Q_PROPERTY(bool showsPin READ showsPin NOTIFY stateChanged)
    Q_PROPERTY(QString state READ state NOTIFY stateChanged)
    Q_PROPERTY(bool outdated READ outdated NOTIFY stateChanged)
    Q_PROPERTY(int countdown READ countdown NOTIFY moved)
    Q_PROPERTY(double played READ played NOTIFY moved)

public:
    Session(Editor& editor, QObject* parent);

    const TestDrive* shown() const override { return run() ? &run()->drive() : nullptr; }
    const Run* run() const;
    const Recording* recording() const { return m_recording ? &*m_recording : nullptr; }
    /// Tells one recording from the next.
    int serial() const { return m_serial; }
    /// Up to the moment that is shown.
    Replay replaySoFar() const { return m_recording ? m_recording->replay() : m_playback->played(); }

    bool running() const { return m_running; }
    bool watching() const { return m_playback.has_value(); }
    QString state() const;
    /// The replay was made on another version of the stage.
    bool outdated() const { return watching() && m_watchedVersion != m_todaysVersion; }
    const QString& todaysVersion() const { return m_todaysVersion; }
    int countdown() const { return int(std::ceil(m_countdown)); }
    /// The share of the replay.
    double played() const;

    /// While it shows a pin's moment, it does so through the tester's view.
    const std::optional<DriveView>& pinView() const { return m_pinView; }
    bool showsPin() const { return m_pinView.has_value(); }

    /// From where the user last put the playhead.
    void restart();
    void driveFrom(StageId stage, const BranchChoice& way, double distance, std::optional<Trace> ghost = {});
    void watch(const Replay& replay);
    void showPin(const Replay& replay, const DriveView& view);
    void stop();
    void playOrPause();
    void pause();
    void rewindBy(double seconds);
    void stepOnce(Input input);
    Q_INVOKABLE void scrub(double share);

    bool slowMotion = false;
    bool byAutopilot = false;
    /// What the last picture took to draw.
    double frameMilliseconds = 0;

    /// After so much real time, with the controls as they are.
    void advance(double seconds, Input input, bool rewinding);
    /// Brings the run up to date with the editor's edits.
    void takeEdits();

signals:
    void stateChanged();
    /// The recording has grown, and this is a good time to look at it.
    void recorded();

private:
    bool takeStep(Input input);
    void showMoment();
    void announce();

    Editor& m_editor;
    std::optional<Recording> m_recording;
    std::optional<Playback> m_playback;
    std::optional<Autopilot> m_autopilot;
    std::optional<Trace> m_ghost;
    std::optional<DriveView> m_pinView;
    QString m_watchedVersion;
    QString m_todaysVersion;
    int m_serial = 0;
    bool m_running = false;
    double m_countdown = 0;
    double m_spareSteps = 0;
    double m_playhead = 0; ///< Where the car or an edit last put it. If it is elsewhere, the user has moved it.
    double m_start = 0;
    bool m_following = false;
};

} // namespace chicane
