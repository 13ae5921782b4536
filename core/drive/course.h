#pragma once

#include "core/stage/stage_spans.h"

namespace chicane {

/// Something to run into, in the stage's coordinates.
struct Obstacle {
    double distance = 0;
    double offset = 0;
    double halfLength = 0;
    double halfWidth = 0;
    bool gives = false; ///< It is low enough to be driven over, at a cost in speed.
};

/// A stage as the simulation needs it: its lanes, its closures, its walls and its gates. Use from one thread.
class Course {
public:
    /// The centres of one direction's lanes, in shares of the road's width to the right, from its own kerb inwards.
    using Lanes = QVarLengthArray<double, 4>;

    struct Closure {
        SpanOnStage at;
        /// What is left of the road has to serve both directions, in turn.
        bool shuttles = false;
    };

    /// The network must outlive the course, and the path must not be empty.
    Course(const Network& network, StagePath path);

    const Network& network() const { return *m_network; }
    const Document& document() const { return m_network->document(); }
    const Stage& stage() const { return document()[m_path.stage()]; }
    const StagePath& path() const { return m_path; }

    /// `direction` is 1 for the stage's own and -1 for oncoming. None where a one-way road runs the other way.
    const Lanes& lanesAt(double distance, int direction) const;

    const std::vector<Closure>& closures() const { return m_closures; }
    /// The offsets that a closure leaves open, where it is at its widest.
    Range openPast(const Closure& closure) const;

    /// The offsets between which walls, rails and water keep a car's sides.
    Range roomAt(double distance) const;
    /// Those whose middles are between these distances, which count on over laps.
    QVarLengthArray<Obstacle, 32> obstaclesWithin(Range distances) const;

    /// Of the player's width and length.
    Vec2 playerHalfSize() const { return m_playerHalfSize; }
    const Handling& handling() const { return m_handling; }

    /// Where the clock starts and, on a stage that does not repeat, where the run ends.
    Range race() const { return m_race; }
    const std::vector<double>& checkpoints() const { return m_checkpoints; }

private:
    struct Section {
        std::array<Lanes, 2> lanes;
        mutable std::optional<std::vector<Obstacle>> obstacles; ///< By distance; found when first needed.
    };

    const Section& sectionOf(const Stretch& stretch) const
    {
        return m_sections[size_t(&stretch - m_path.stretches().data())];
    }
    const std::vector<Obstacle>& obstaclesOn(const Stretch& stretch) const;
    void addClosure(const SpanOnStage& closed);

    const Network* m_network;
    StagePath m_path;
    std::vector<Section> m_sections;
    std::vector<Closure> m_closures;
    std::vector<SpanOnStage> m_walls;
    Vec2 m_playerHalfSize;
    Handling m_handling;
    Range m_race;
    std::vector<double> m_checkpoints;
};

/// Of the width and length of a type, when it is driven.
Vec2 halfSizeOf(const ObjectType& type);

/// Of the player's vehicle on a stage.
Handling handlingOn(const Document& document, StageId stage);

/// Whether a vehicle in a lane with this centre fits within the open offsets.
bool fitsWithin(Range open, double offset);

} // namespace chicane
