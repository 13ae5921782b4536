#pragma once

#include "core/network/prop.h"

namespace chicane {

/// Whether a rule may stand a prop where it is: off every road and crossing, and out of water and tunnels. Where only
/// another layer's water or tunnel is in the way it may, and that layer is added to the prop's `coveredOn`.
bool findClearance(const Network& network, Prop& prop);

} // namespace chicane
