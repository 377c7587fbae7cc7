// What the imports of JSON lines are measured against: one thread that only parses each line, with simdjson's DOM
// parser.

#include <simdjson.h>

#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <vector>

namespace {

class LineParser {
public:
    bool parseFile(const std::filesystem::path& path) {
        std::ifstream file(path, std::ios::binary);
        std::size_t held = 0;
        while (file) {
            if (held == capacity())
                m_buffer.resize(2 * m_buffer.size());
            file.read(m_buffer.data() + held, static_cast<std::streamsize>(capacity() - held));
            std::string_view rest(m_buffer.data(), held + static_cast<std::size_t>(file.gcount()));
            for (std::size_t end = rest.find('\n'); end != std::string_view::npos; end = rest.find('\n')) {
                parseLine(rest.substr(0, end));
                rest.remove_prefix(end + 1);
            }
            held = rest.size();
            std::memmove(m_buffer.data(), rest.data(), held);
        }
        parseLine({m_buffer.data(), held});
        return file.eof();
    }

    void print() const { std::cout << "{\"lines\": " << m_lines << ", \"invalid\": " << m_invalid << "}\n"; }

private:
    [[nodiscard]] std::size_t capacity() const { return m_buffer.size() - simdjson::SIMDJSON_PADDING; }

    void parseLine(std::string_view line) {
        if (line.empty())
            return;
        ++m_lines;
        if (m_parser.parse(line.data(), line.size(), false).error() != simdjson::SUCCESS)
            ++m_invalid;
    }

    simdjson::dom::parser m_parser;
    std::vector<char> m_buffer = std::vector<char>(std::size_t{1} << 20);
    std::size_t m_lines = 0;
    std::size_t m_invalid = 0;
};

std::vector<std::filesystem::path> filesUnder(const std::filesystem::path& path) {
    if (!std::filesystem::is_directory(path))
        return {path};
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path))
        if (entry.is_regular_file())
            files.push_back(entry.path());
    return files;
}

} // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "usage: plumbline-simdjson-yardstick FILE|FOLDER...\n";
        return 2;
    }
    LineParser parser;
    for (int i = 1; i < argc; ++i) {
        for (const std::filesystem::path& file : filesUnder(argv[i])) {
            if (!parser.parseFile(file)) {
                std::cerr << "cannot read " << file << '\n';
                return 1;
            }
        }
    }
    parser.print();
}
