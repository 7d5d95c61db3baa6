#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace mirrorlab {

/// A type of number in a binary file.
struct BinaryNumber {
    enum class Kind { Signed, Unsigned, Real };

    Kind kind = Kind::Real;
    std::size_t size = 4;  // in bytes

    /// From the start of `bytes`, which has enough of them.
    double read(std::string_view bytes, std::endian order = std::endian::little) const {
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < size; ++i)
            bits = bits << 8 | static_cast<unsigned char>(bytes[order == std::endian::big ? i : size - 1 - i]);
        if (kind == Kind::Real)
            return size == 8 ? std::bit_cast<double>(bits) : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        const auto value = static_cast<double>(bits);
        return value > largest() ? value - 2 * (largest() + 1) : value;
    }

    /// Of a whole number.
    double largest() const {
        return static_cast<double>((std::uint64_t{1} << (8 * size - (kind == Kind::Signed ? 1 : 0))) - 1);
    }
};

}  // namespace mirrorlab
