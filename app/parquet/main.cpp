// Prints the rows of `input.parquet`, in the working folder, as JSON lines in the file's order. With --field-ids
// a first line lists the names and ids of its fields. The name is fixed so that none from a bundle is ever SQL or a
// glob.

#include "app/parquet/DuckDb.h"

#include <cstdio>
#include <cstdlib>
#include <span>
#include <string_view>
#include <utility>

namespace {

// Ends without DuckDB's clean-up, which takes time and has nothing to save.
[[noreturn]] void finish(int status) {
    std::_Exit(std::fflush(stdout) == 0 ? status : EXIT_FAILURE);
}

[[noreturn]] void fail(const char* why) {
    std::fprintf(stderr, "%s\n", why ? why : "DuckDB did not start");
    finish(EXIT_FAILURE);
}

duck::Connection* connect() {
    constexpr std::array settings{
        std::pair{"autoinstall_known_extensions", "false"},
        std::pair{"autoload_known_extensions", "false"},
        std::pair{"memory_limit", "2GB"},
        std::pair{"threads", "1"},
    };
    duck::Config* config = nullptr;
    if (duck::duckdb_create_config(&config) != duck::State::Success)
        fail(nullptr);
    for (const auto& [name, value] : settings)
        if (duck::duckdb_set_config(config, name, value) != duck::State::Success)
            fail(name);
    duck::Database* database = nullptr;
    duck::Connection* connection = nullptr;
    char* error = nullptr;
    if (duck::duckdb_open_ext(nullptr, &database, config, &error) != duck::State::Success ||
        duck::duckdb_connect(database, &connection) != duck::State::Success)
        fail(error);
    return connection;
}

// Runs a statement and prints its one column, which must be text and never null.
void print(duck::Connection* connection, const char* sql) {
    duck::Statement* statement = nullptr;
    if (duck::duckdb_prepare(connection, sql, &statement) != duck::State::Success)
        fail(duck::duckdb_prepare_error(statement));
    duck::Result result{};
    if (duck::duckdb_execute_prepared_streaming(statement, &result) != duck::State::Success)
        fail(duck::duckdb_result_error(&result));
    while (duck::Chunk* chunk = duck::duckdb_fetch_chunk(result)) {
        void* lines = duck::duckdb_vector_get_data(duck::duckdb_data_chunk_get_vector(chunk, 0));
        for (duck::String& line :
             std::span(static_cast<duck::String*>(lines), duck::duckdb_data_chunk_get_size(chunk))) {
            std::fwrite(duck::duckdb_string_t_data(&line), 1, duck::duckdb_string_t_length(line), stdout);
            std::fputc('\n', stdout);
        }
        duck::duckdb_destroy_data_chunk(&chunk);
    }
    if (const char* error = duck::duckdb_result_error(&result))
        fail(error);
    duck::duckdb_destroy_result(&result);
}

} // namespace

int main(int argc, char** argv) {
    const bool withFieldIds = argc == 2 && std::string_view(argv[1]) == "--field-ids";
    if (argc > 1 && !withFieldIds)
        fail("usage: plumbline-parquet [--field-ids]");
    static std::array<char, 1 << 16> buffer;
    std::setvbuf(stdout, buffer.data(), _IOFBF, buffer.size());

    duck::Connection* connection = connect();
    if (withFieldIds)
        print(connection, "SELECT coalesce(to_json(list({'name': name, 'id': field_id})), '[]')::VARCHAR "
                          "FROM parquet_schema('input.parquet')");
    print(connection, "SELECT to_json(struct_pack(*COLUMNS(*)))::VARCHAR "
                      "FROM read_parquet('input.parquet', hive_partitioning = false)");
    finish(EXIT_SUCCESS);
}
