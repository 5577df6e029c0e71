#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>

namespace gavestan {

/// A short list with no heap, so that a state which holds some is trivially copyable.
template <class T, std::uint8_t Capacity>
class FixedList {
public:
    using value_type = T;

    constexpr FixedList() = default;
    constexpr FixedList(std::initializer_list<T> items) {
        for (const T& item : items) {
            push_back(item);
        }
    }

    constexpr int size() const { return m_size; }
    constexpr bool empty() const { return m_size == 0; }
    constexpr bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }

    constexpr T* begin() { return m_items.data(); }
    constexpr T* end() { return begin() + m_size; }
    constexpr const T* begin() const { return m_items.data(); }
    constexpr const T* end() const { return begin() + m_size; }

    constexpr const T& operator[](int place) const {
        assert(place >= 0 && place < m_size);
        return begin()[place];
    }
    constexpr const T& front() const { return (*this)[0]; }
    constexpr const T& back() const { return (*this)[m_size - 1]; }

    constexpr void clear() { m_size = 0; }

    constexpr void push_back(const T& item) {
        assert(m_size < Capacity);
        m_items[m_size++] = item;
    }

    /// There must be room for all that `more` could hold.
    template <std::uint8_t Smaller>
    constexpr void append(const FixedList<T, Smaller>& more) {
        assert(m_size + Smaller <= Capacity);
        std::copy_n(more.begin(), Smaller, end());
        m_size = static_cast<std::uint8_t>(m_size + more.size());
    }

    constexpr T takeFirst() {
        const T first = front();
        erase(begin());
        return first;
    }

    constexpr void dropFirst(int count) {
        assert(count <= m_size);
        std::copy(m_items.begin() + count, m_items.end(), begin());
        m_size = static_cast<std::uint8_t>(m_size - count);
    }

    /// For items of one byte: the first four slots as one word, the first lowest, whether or not they are in
    /// use.
    std::uint32_t packed() const {
        static_assert(sizeof(T) == 1 && Capacity >= 4 && std::endian::native == std::endian::little);
        std::uint32_t word = 0;
        std::memcpy(&word, m_items.data(), sizeof word);
        return word;
    }

    /// `word` must hold nothing past the capacity.
    static FixedList unpacking(std::uint64_t word, int size) {
        static_assert(sizeof(FixedList) == Capacity + 1 && Capacity < 8);
        word |= static_cast<std::uint64_t>(size) << (8U * Capacity);
        FixedList list;
        std::memcpy(static_cast<void*>(&list), &word, sizeof list);
        return list;
    }

    /// Removes the first item equal to `item`, which must be there.
    constexpr void removeOne(const T& item) { erase(std::find(begin(), end(), item)); }

    constexpr bool operator==(const FixedList& other) const { return std::ranges::equal(*this, other); }

private:
    constexpr void erase(T* item) {
        assert(item != end());
        std::copy(item + 1, end(), item);
        --m_size;
    }

    std::array<T, Capacity> m_items{};
    std::uint8_t m_size = 0;
};

} // namespace gavestan
