#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace mirrorlab {

/// A type of number in a binary file.
struct BinaryNumber {
    enum class Kind { Signed, Unsigned, Real };

    Kind kind = Kind::Real;
    std::size_t size = 4;  // in bytes

    /// Reads one number from the start of `bytes`, which must hold at least `size` of them.
    double read(std::string_view bytes, std::endian order = std::endian::little) const {
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < size; ++i) {
            const std::size_t at = order == std::endian::big ? i : size - 1 - i;  // the highest byte first
            bits = bits << 8 | static_cast<unsigned char>(bytes[at]);
        }
        if (kind == Kind::Real)
            return size == 8 ? std::bit_cast<double>(bits) : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        // In two's complement, the bit patterns above the largest value stand for negative numbers.
        const auto value = static_cast<double>(bits);
        return value > largest() ? value - 2 * (largest() + 1) : value;
    }

    /// The largest value that an integer of this type can hold.
    double largest() const {
        const std::size_t signBits = kind == Kind::Signed ? 1 : 0;
        const std::size_t valueBits = 8 * size - signBits;
        return static_cast<double>((std::uint64_t{1} << valueBits) - 1);
    }
};

}  // namespace mirrorlab
