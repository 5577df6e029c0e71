#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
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

    constexpr void insertSorted(const T& item) {
        push_back(item);
        std::rotate(std::upper_bound(begin(), end() - 1, item), end() - 1, end());
    }

    constexpr T takeFirst() {
        const T first = front();
        erase(begin());
        return first;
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
