#pragma once

#include <cstddef>
#include <span>

namespace gavestan {

/// Fills a network's inputs from first to last.
class InputWriter {
public:
    explicit InputWriter(std::span<float> inputs) : m_rest(inputs) {}

    /// The next `count` inputs.
    std::span<float> take(std::size_t count) {
        const std::span<float> taken = m_rest.first(count);
        m_rest = m_rest.subspan(count);
        return taken;
    }

    void add(int amount, int outOf) { take(1)[0] = static_cast<float>(amount) / static_cast<float>(outOf); }
    void addOneOf(int choice, std::size_t choices) { take(choices)[static_cast<std::size_t>(choice)] = 1; }
    bool isFull() const { return m_rest.empty(); }

private:
    std::span<float> m_rest;
};

} // namespace gavestan
