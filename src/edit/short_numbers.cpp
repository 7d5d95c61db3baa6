#include "edit/short_numbers.hpp"

#include <cmath>
#include <cstdlib>

#include "text/text.hpp"

namespace mirrorlab {

double rounded(double number, double step) {
    const std::string digits = fmt::format("{:.13g}", std::round(number / step) * step);
    return std::strtod(digits.c_str(), nullptr);
}

Vec3 allRounded(Vec3 numbers, double step) {
    return {rounded(numbers.x, step), rounded(numbers.y, step), rounded(numbers.z, step)};
}

double roundSize(double size) {
    const double power = std::pow(10, std::floor(std::log10(size)));
    const double digit = size / power;
    if (digit < 1.5) return rounded(power, power);
    if (digit < 3.5) return rounded(2 * power, power);
    if (digit < 7) return rounded(5 * power, power);
    return rounded(10 * power, power);
}

double fineStepFor(double size) { return std::pow(10, std::round(std::log10(std::abs(size))) - 4); }

}  // namespace mirrorlab
