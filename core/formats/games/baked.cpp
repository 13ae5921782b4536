#include "core/formats/games/baked.h"

#include "core/formats/exported_stage.h"
#include "core/formats/games/baked_route.h"
#include "core/formats/pictures.h"
#include "core/stage/forks.h"

namespace chicane {
namespace {

struct BakedBranch {
    Fork fork;
    std::optional<qsizetype> parent; ///< Its place in the list, unless it leaves the main route.
    BranchChoice taken;
};

/// Each branch once, by the fewest other branches that lead to it.
std::vector<BakedBranch> branchesOf(const Network& network, const Stage& stage)
{
    std::vector<BakedBranch> branches;
    BranchChoice found;
    const auto explore = [&](const BranchChoice& taken, std::optional<qsizetype> parent) {
        for (const Fork& fork : forksOf(network.document(), stage, StagePath(network, stage.id, taken), taken)) {
            if (!found.insert(fork.branch).second)
                continue;
            branches.push_back({fork, parent, taken});
            branches.back().taken.insert(fork.branch);
        }
    };
    explore({}, {});
    for (qsizetype next = 0; next < std::ssize(branches); ++next)
        explore(BranchChoice(branches[size_t(next)].taken), next);
    return branches;
}

Status writeBranches(Bakery& out, const Progress& progress)
{
    const std::vector<BakedBranch> branches = branchesOf(out.network, out.stage);
    Status status;
    double written = 0;
    out.putList("branches", branches, [&](const BakedBranch& branch) {
        const double share = 1 / double(branches.size());
        out.put("id", out.stage.branches[branch.fork.branch].front().road);
        if (branch.parent)
            out.json.key("parent").value(*branch.parent);
        out.putMetres("fork", branch.fork.distance);
        out.put("side", branch.fork.side > 0 ? Side::Right : Side::Left);
        status = status.and_then([&] {
            return writeBakedRoute(out, StagePath(out.network, out.stage.id, branch.taken), false,
                                   progress.step(written, written + share));
        });
        written += share;
    });
    return status;
}

template <class Record>
void writeUsed(Bakery& out, const char* key, const auto& addMembers)
{
    std::vector<const Record*> records;
    for (const Record& record : out.network.document().all<Record>()) {
        if (out.used.contains(record.id))
            records.push_back(&record);
    }
    out.putList(key, records, [&](const Record* record) {
        describe(out.records, *record);
        addMembers(*record);
    });
}

void writeTables(Bakery& out)
{
    const auto nothing = [](const auto&) {};
    writeUsed<RoadType>(out, "roadTypes", nothing);
    writeUsed<ObjectType>(out, "objectTypes", [&](const ObjectType& type) {
        out.putMetres("width", type.block ? type.block->width
                                          : type.height * out.textures.sprite(type.sprite).aspect() / type.poses());
    });
    writeUsed<Environment>(out, "environments", nothing);
    writeUsed<CustomKind>(out, "kinds", nothing);
    writeUsed<Layer>(out, "layers", nothing);
}

/// As PNG with square pixels, which every engine reads.
Result<QByteArray> dataUrlOf(const Asset& asset)
{
    return loadImage(asset).map([](const QImage& image) {
        const int width = int(std::llround(double(image.width()) * image.dotsPerMeterY() / image.dotsPerMeterX()));
        const QImage square =
            image.scaled(std::max(1, width), image.height(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        return QByteArray("data:image/png;base64," + pngOf(square).toBase64());
    });
}

Status writeImages(const Bakery& out, const Progress& progress)
{
    const QMap<QString, Asset> images = out.records.images();
    Status status;
    qsizetype written = 0;
    out.json.key("images").object([&] {
        for (const auto& [name, asset] : images.asKeyValueRange()) {
            const Result<QByteArray> url =
                progress.report(written++, images.size()).and_then([image = asset] { return dataUrlOf(image); });
            if (!url) {
                status = failure(url.error());
                return;
            }
            out.json.value(name);
            out.json.value(std::string_view(url->constData(), size_t(url->size())));
        }
    });
    return status;
}

void writeHeader(Bakery& out)
{
    const Document& document = out.network.document();
    const Settings& settings = document.settings();
    out.put("format", QStringLiteral("chicane-baked"));
    out.put("version", 1);
    if (!settings.credit.isEmpty())
        out.put("credit", settings.credit);
    out.put("origin", settings.origin);
    out.put("projectProperties", settings.properties);

    const Stage& stage = out.stage;
    out.put("id", stage.id);
    out.put("name", stage.name);
    out.put("properties", stage.properties);
    out.put("camera", stage.camera);
    out.put("environment", document.environment(stage.environment));
    out.put("traffic", stage.traffic);
    out.put("vehicle", stage.vehicle);
    forEachValue(stage, [&]<class Record>(const Id<Record>& id) { out.used.insert(id); });
}

} // namespace

Result<QByteArray> writeBaked(const ExportSource& source, BakedImages images)
{
    const Result<StagePath> path = wholePathOf(source);
    if (!path)
        return failure(path.error());
    const Network network(source.document);
    const Stage& stage = source.document[source.stage];
    JsonWriter json;
    RecordWriter records(json, source.folder);
    records.spellOutAllBut({"library", "parts", "route"});
    Bakery bakery{network, stage, json, records};

    const bool embeds = images == BakedImages::Embedded;
    const Progress routes = source.progress.step(0.1, embeds ? 0.4 : 1);
    const double mainShare = 1 / double(stage.branches.size() + 1);
    Status status;
    json.object([&] {
        writeHeader(bakery);
        status = writeBakedRoute(bakery, *path, true, routes.step(0, mainShare))
                     .and_then([&] { return writeBranches(bakery, routes.step(mainShare, 1)); })
                     .map([&] { writeTables(bakery); })
                     .and_then([&] { return embeds ? writeImages(bakery, source.progress.step(0.4, 1)) : Status(); });
    });
    return status.map([&] {
        QByteArray out;
        json.moveTo(out);
        return QByteArray(out + '\n');
    });
}

} // namespace chicane
