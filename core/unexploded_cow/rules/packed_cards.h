#pragma once

#include "core/unexploded_cow/rules/cards.h"

#include <bit>
#include <cstdint>

namespace gavestan::unexploded_cow {

/// Up to four cards as the bytes of one word, the first lowest. Search spends its time on hands and piles,
/// whose sizes the processor cannot predict, and this way it needs no loop over them.
class PackedCards {
public:
    /// The first `count` of `cards`.
    template <std::uint8_t Capacity>
    PackedCards(const FixedList<Card, Capacity>& cards, int count)
        : m_word(cards.packed() & firstBytes(count)), m_size(count) {}

    explicit PackedCards(const Cards& cards) : PackedCards(cards, cards.size()) {}

    Cards unpacked() const { return Cards::unpacking(m_word, m_size); }

    bool contains(Card card) const { return matches(card) != 0; }

    /// Of the numbers as they are printed.
    int total() const { return sumOfBytes((m_word + everyByte) & (numbers() * 0xFF)); }

    int numberCount() const { return sumOfBytes(numbers()); }
    int bombCount() const { return m_size - numberCount() - std::popcount(matches(Card::Defuser)); }

    /// A bit for each special card that is there, from the shortest fuse up to the Defuser.
    unsigned specialKinds() const {
        const auto kindAt = [this](int place) { return 1U << at(m_word, place); };
        return (kindAt(0) | kindAt(1) | kindAt(2) | kindAt(3)) >> static_cast<unsigned>(Card::Bomb12);
    }

    /// Without the first of `card`, which must be there.
    PackedCards without(Card card) const { return withoutFirstOf(matches(card)); }

    PackedCards followedBy(PackedCards more) const {
        return {m_word | static_cast<std::uint32_t>(std::uint64_t{more.m_word} << (8 * m_size)),
                m_size + more.m_size};
    }

    PackedCards sorted() const {
        const std::uint32_t gapsLast = m_word | ~firstBytes(m_size);
        std::array cards{at(gapsLast, 0), at(gapsLast, 1), at(gapsLast, 2), at(gapsLast, 3)};
        const auto order = [&](std::size_t low, std::size_t high) {
            const std::uint32_t least = std::min(cards[low], cards[high]);
            cards[high] += cards[low] - least;
            cards[low] = least;
        };
        order(0, 1);
        order(2, 3);
        order(0, 2);
        order(1, 3);
        order(1, 2);
        return {(cards[0] | cards[1] << 8U | cards[2] << 16U | cards[3] << 24U) & firstBytes(m_size), m_size};
    }

    /// Each kind of card once, then a pass if `mayPass`. The cards must be sorted, and there must be one.
    Moves moves(bool mayPass) const {
        PackedCards kinds = *this;
        // In most hands no card repeats: no byte equals the one after it.
        while (const std::uint32_t repeats =
                   zeroes(kinds.m_word ^ (kinds.m_word >> 8U)) & firstBytes(kinds.m_size - 1)) {
            kinds = kinds.withoutFirstOf(repeats);
        }
        const std::uint64_t pass = static_cast<std::uint64_t>(Move::Pass) << (8 * kinds.m_size);
        return Moves::unpacking(kinds.m_word | pass, kinds.m_size + static_cast<int>(mayPass));
    }

private:
    static constexpr std::uint32_t everyByte = 0x01010101;

    PackedCards(std::uint32_t word, int size) : m_word(word), m_size(size) {}

    static std::uint32_t firstBytes(int count) {
        return static_cast<std::uint32_t>((std::uint64_t{1} << (8 * count)) - 1);
    }

    static std::uint32_t at(std::uint32_t word, int place) { return (word >> (8 * place)) & 0xFFU; }

    /// The lowest bit of each byte says whether it is a special card: those are numbered from 8.
    std::uint32_t specials() const { return m_word >> 3U; }

    /// 1 in each byte that is a number card.
    std::uint32_t numbers() const { return ~specials() & everyByte & firstBytes(m_size); }
    static int sumOfBytes(std::uint32_t word) { return static_cast<int>((word * everyByte) >> 24U); }

    /// A bit in each byte that is 0. The bytes are under 16, and adding 15 carries out of any other.
    static std::uint32_t zeroes(std::uint32_t word) { return ~(word + 0xF * everyByte) & (0x10 * everyByte); }

    std::uint32_t matches(Card card) const {
        return zeroes(m_word ^ (static_cast<std::uint32_t>(card) * everyByte)) & firstBytes(m_size);
    }

    /// `marks` is as `zeroes` gives them.
    PackedCards withoutFirstOf(std::uint32_t marks) const {
        const std::uint32_t before = ((marks & (0 - marks)) >> 4U) - 1;
        return {(m_word & before) | ((m_word >> 8U) & ~before), m_size - 1};
    }

    std::uint32_t m_word;
    int m_size;
};

} // namespace gavestan::unexploded_cow
