#pragma once

#include "core/base/progress.h"
#include "core/base/range.h"
#include "core/model/document.h"

#include <QDir>

#include <functional>

// What a reader or a writer is given and gives back. They run on worker threads, write no files themselves, and leave
// the file's name out of their errors.

namespace chicane {

/// Where SAGE's road types and textures are found. Paths are absolute, or empty.
struct GameFiles {
    QString roads = {};       ///< A Roads.ini.
    QString textures = {};    ///< A folder of images.
    QStringList folders = {}; ///< Mod and game folders; the first that holds a file wins.

    bool operator==(const GameFiles&) const = default;
};

/// How the lines of a real road become bends.
struct FitOptions {
    static constexpr Range tolerances{0.05, 100};
    static constexpr Range scales{0.001, 1000};
    static constexpr Range gaps{0, 1e5};

    /// How far, in metres after scaling, the road may pass from a source point. Without it the reader chooses.
    std::optional<double> tolerance = {};
    double scale = 1;
    bool joinParts = false;
    double closeWithin = 25; ///< A line whose ends are no further apart, in metres before scaling, is a loop.

    bool operator==(const FitOptions&) const = default;
};

struct ImportOptions {
    GameFiles game = {};
    FitOptions fit = {};
};

struct ImportSource {
    QByteArray bytes;
    QString path = {};
    ImportOptions options = {};
    Progress progress = {};

    QDir folder() const { return QFileInfo(path).absoluteDir(); }
};

struct Import {
    Document document;
    QStringList notes = {}; ///< What the user should know, such as what was left out. Each is one line.
    /// What the roads were fitted to, on the document's plan, and how far they pass from it at most.
    std::vector<std::vector<Vec2>> sourceLines = {};
    double largestDeviation = 0;
};

struct ExportSource {
    const Document& document;
    StageId stage = {}; ///< For formats that hold one stage.
    QDir folder = {};   ///< Where the file goes.
    Progress progress = {};
};

/// Which of the FitOptions a reader heeds, and so which the window offers.
enum class Fitting {
    None,
    Network, ///< The tolerance and the scale.
    Routes,  ///< All.
};

/// A kind of file. Dialogs and the command line are built from the list of these.
struct Format {
    QString name; ///< As given to --format.
    QString title;
    QStringList extensions; ///< In lower case and without the first dot, such as "osm.pbf". The first is written.

    std::function<Result<Import>(const ImportSource&)> read = {};
    /// Claims a file by its contents, where its extension belongs to several readers or to none. It must be quick.
    std::function<bool(const QByteArray&)> recognises = {};
    Fitting fitting = Fitting::None;
    /// The reader looks at the GameFiles itself. They are applied to what any other has read.
    bool readsGameFiles = false;

    std::function<Result<QByteArray>(const ExportSource&)> write = {};
    /// What the file will lack or get wrong, a line for each kind, to show before it is written.
    std::function<QStringList(const ExportSource&)> losses = {};
    bool holdsOneStage = false;
};

} // namespace chicane
