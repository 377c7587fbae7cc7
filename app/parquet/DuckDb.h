#pragma once

#include <array>
#include <cstdint>

// The part of DuckDB's stable C API that we call. The library that the build fetches comes without a header.

namespace duck {

struct Config;
struct Database;
struct Connection;
struct Statement;
struct Chunk;
struct Vector;

enum class State : int { Success, Error };

struct Result {
    std::array<std::uint64_t, 3> unusedCounts;
    std::array<void*, 3> internals;
};

struct String {
    std::uint64_t head;
    char* tail;
};

extern "C" {
State duckdb_create_config(Config** config);
State duckdb_set_config(Config* config, const char* name, const char* value);
State duckdb_open_ext(const char* path, Database** database, Config* config, char** error);
State duckdb_connect(Database* database, Connection** connection);
State duckdb_prepare(Connection* connection, const char* sql, Statement** statement);
const char* duckdb_prepare_error(Statement* statement);
State duckdb_execute_prepared_streaming(Statement* statement, Result* result);
const char* duckdb_result_error(Result* result);
void duckdb_destroy_result(Result* result);
Chunk* duckdb_fetch_chunk(Result result);
void duckdb_destroy_data_chunk(Chunk** chunk);
std::uint64_t duckdb_data_chunk_get_size(Chunk* chunk);
Vector* duckdb_data_chunk_get_vector(Chunk* chunk, std::uint64_t column);
void* duckdb_vector_get_data(Vector* vector);
std::uint32_t duckdb_string_t_length(String string);
const char* duckdb_string_t_data(String* string);
}

} // namespace duck
