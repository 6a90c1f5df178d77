#pragma once

#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace seedmason::detail {

inline std::string big_endian(std::uint32_t word) {
    return {static_cast<char>(word >> 24), static_cast<char>(word >> 16), static_cast<char>(word >> 8),
            static_cast<char>(word)};
}

/// `body` is a chunk's type and then its data.
inline std::string png_chunk(const std::string& body) {
    std::uint32_t crc = 0xffffffff;
    for (const char byte : body) {
        crc ^= static_cast<unsigned char>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc >> 1) ^ ((crc & 1) * 0xedb88320);
        }
    }
    return big_endian(static_cast<std::uint32_t>(body.size() - 4)) + body + big_endian(~crc);
}

/// An uncompressed PNG file, under 65,535 pixels wide. `pixel(x, y)`, with y going down, picks one of up to
/// 256 `colours` such as "#1b2130". The first of them is transparent.
template <class Pixel>
std::string png_file(int width, int height, const std::vector<std::string_view>& colours, Pixel pixel) {
    std::string table = "PLTE";
    for (const std::string_view hex : colours) {
        std::uint32_t rgb = 0;
        std::from_chars(hex.data() + 1, hex.data() + hex.size(), rgb, 16);
        table += big_endian(rgb).substr(1);
    }
    std::string data = "IDAT\x78\x01";
    std::uint32_t sum = 1; // These two are zlib's Adler-32.
    std::uint32_t sum_of_sums = 0;
    for (int y = 0; y < height; ++y) {
        // Each row is one stored block, and starts with a 0 for "no filter".
        const int size = width + 1;
        data += {static_cast<char>(y + 1 == height), static_cast<char>(size), static_cast<char>(size >> 8),
                 static_cast<char>(~size), static_cast<char>(~(size >> 8))};
        for (int x = -1; x < width; ++x) {
            data += static_cast<char>(x < 0 ? 0 : pixel(x, y));
            sum = (sum + static_cast<unsigned char>(data.back())) % 65521;
            sum_of_sums = (sum_of_sums + sum) % 65521;
        }
    }
    const std::string eight_bit_palette{8, 3, 0, 0, 0};
    return "\x89PNG\r\n\x1a\n" +
           png_chunk("IHDR" + big_endian(static_cast<std::uint32_t>(width)) +
                     big_endian(static_cast<std::uint32_t>(height)) + eight_bit_palette) +
           png_chunk(table) + png_chunk(std::string{"tRNS"} + '\0') +
           png_chunk(data + big_endian(sum_of_sums << 16 | sum)) + png_chunk("IEND");
}

} // namespace seedmason::detail
