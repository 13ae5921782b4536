#include "core/sage/draw_order.h"

#include <numeric>

namespace chicane::sage {
namespace {

/// Keeping only a type's last occurrence stops the lists of followers from growing with every join.
void moveToEnd(std::vector<size_t>& list, const std::vector<size_t>& types)
{
    for (const size_t type : types) {
        std::erase(list, type);
        list.push_back(type);
    }
}

} // namespace

std::vector<size_t> drawOrder(size_t typeCount, std::span<const Join> joins)
{
    std::vector<size_t> order(typeCount);
    std::iota(order.rbegin(), order.rend(), size_t(0));
    std::vector<std::vector<size_t>> followers(typeCount);
    std::vector<size_t> lifted;
    for (const Join& join : joins) {
        lifted = followers[join.capped];
        lifted.insert(lifted.begin(), join.capped);
        moveToEnd(followers[join.joined], lifted);
        moveToEnd(order, lifted);
    }
    return order;
}

} // namespace chicane::sage
