// A value that changes with time: it is given at some moments, the keys, and worked out between them.
#pragma once

#include <vector>

#include "math/quaternion.hpp"

namespace mirrorlab {

enum class Interpolation {
    Step,    // each value holds until the next key
    Linear,  // at an even speed
    Eased,   // starts and stops gently
    Cubic    // leaves and reaches each key at a given speed
};

/// The value that is that share of the way from one to another.
template <class Value>
Value between(Value from, Value to, double share) {
    return from * (1 - share) + to * share;
}

inline Quaternion between(Quaternion from, Quaternion to, double share) { return slerp(from, to, share); }

/// Goes from 0 to 1 as `share` does, but starts and stops gently. It is also called smoothstep.
constexpr double eased(double share) { return share * share * (3 - 2 * share); }

/// The cubic Hermite curve. As `s` goes from 0 to 1, it leaves `from` with one velocity and reaches `to` with another.
template <class Value>
Value hermite(Value from, Value leaving, Value to, Value arriving, double s) {
    const Value ends = from * (1 - eased(s)) + to * eased(s);
    return ends + leaving * (s * (s - 1) * (s - 1)) + arriving * (s * s * (s - 1));
}

/// How far into its present round a loop of that length is. A loop with no length stays at its start.
inline double looped(double seconds, double length) {
    if (length <= 0) return 0;
    const double rest = std::fmod(seconds, length);
    return rest < 0 ? rest + length : rest;
}

template <class Value>
struct Track {
    Interpolation interpolation = Interpolation::Linear;
    std::vector<double> times{};  // of the keys, in order
    std::vector<Value> values{};
    // Only for a cubic track: the change in a second, just before and just after each key.
    std::vector<Value> arriving{};
    std::vector<Value> leaving{};

    bool empty() const { return times.empty(); }

    void add(double time, Value value) {
        times.push_back(time);
        values.push_back(value);
    }

    /// Before the first key and after the last, that key holds. A track with no keys gives `otherwise`.
    Value at(double seconds, Value otherwise) const {
        if (empty()) return otherwise;
        const auto later = std::upper_bound(times.begin(), times.end(), seconds);
        if (later == times.begin()) return values.front();
        if (later == times.end()) return values.back();

        const auto next = static_cast<std::size_t>(later - times.begin());
        const std::size_t last = next - 1;
        const double span = times[next] - times[last];
        const double share = (seconds - times[last]) / span;
        switch (interpolation) {
            case Interpolation::Step: return values[last];
            case Interpolation::Linear: return between(values[last], values[next], share);
            case Interpolation::Eased: return between(values[last], values[next], eased(share));
            default: return hermite(values[last], leaving[last] * span, values[next], arriving[next] * span, share);
        }
    }
};

}  // namespace mirrorlab
