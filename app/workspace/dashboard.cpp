#include "app/workspace/dashboard.h"

#include "core/play/trace.h"

namespace chicane {

QString Dashboard::clock() const
{
    return clockFace(car().time);
}

QString Dashboard::splits() const
{
    if (!active() || shown()->splits().isEmpty())
        return {};
    const QList<TestDrive::Split>& splits = shown()->splits();
    const QList<double>& laps = shown()->laps();
    const auto lapLine = std::find_if(splits.rbegin(), splits.rend(), std::mem_fn(&TestDrive::Split::endsLap));
    QStringList lines;
    if (lapLine != splits.rbegin())
        lines.append(tr("Checkpoint %1   %2")
                         .arg(lapLine - splits.rbegin())
                         .arg(clockFace(splits.back().seconds - (lapLine == splits.rend() ? 0 : lapLine->seconds))));
    if (!laps.isEmpty())
        lines.append(tr("Lap %1   %2").arg(laps.size()).arg(clockFace(laps.back())));
    if (laps.size() > 1)
        lines.append(tr("Best   %1").arg(clockFace(*std::min_element(laps.begin(), laps.end()))));
    return lines.join(u'\n');
}

double Dashboard::progress() const
{
    const StagePath* path = active() ? &shown()->course().path() : nullptr;
    return path ? path->within(car().distance) / path->length() : 0;
}

QList<double> Dashboard::checkpoints() const
{
    QList<double> shares;
    for (const double distance : active() ? shown()->course().checkpoints() : std::vector<double>())
        shares.append(distance / shown()->course().path().length());
    return shares;
}

int Dashboard::fork() const
{
    const Fork* ahead = active() ? shown()->forkAhead() : nullptr;
    if (!ahead)
        return 0;
    return (ahead->side > 0) == shown()->taken().contains(ahead->branch) ? 1 : -1;
}

} // namespace chicane
