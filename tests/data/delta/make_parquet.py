"""Writes the Parquet files of this folder. Needs pyarrow."""

import json
from decimal import Decimal
from pathlib import Path
from typing import Any

import pyarrow as pa  # type: ignore
import pyarrow.parquet as pq  # type: ignore

TEXT_MAP = pa.map_(pa.string(), pa.string())
RANGE = pa.struct([("id", pa.int64())])
CHECKPOINT = pa.schema([
    ("protocol", pa.struct([("minReaderVersion", pa.int32()), ("minWriterVersion", pa.int32())])),
    ("metaData", pa.struct([("id", pa.string()), ("schemaString", pa.string()),
                            ("partitionColumns", pa.list_(pa.string())), ("configuration", TEXT_MAP)])),
    ("add", pa.struct([("path", pa.string()), ("partitionValues", TEXT_MAP), ("size", pa.int64()),
                       ("stats", pa.string()),
                       ("stats_parsed", pa.struct([("numRecords", pa.int64()), ("minValues", RANGE)]))])),
])


def write(name: str, rows: list[dict[str, Any]], schema: Any = None) -> None:
    pq.write_table(pa.Table.from_pylist(rows, schema), Path(__file__).with_name(name), store_schema=False,
                   write_statistics=False)


def with_id(name: str, kind: Any, number: int) -> Any:
    return pa.field(name, kind, metadata={"PARQUET:field_id": str(number)})


def main() -> None:
    schema = {"type": "struct", "fields": [{"name": "id", "type": "long"}]}
    head: list[dict[str, Any]] = [
        {"protocol": {"minReaderVersion": 1, "minWriterVersion": 2}},
        {"metaData": {"id": "t", "schemaString": json.dumps(schema), "partitionColumns": [], "configuration": []}}]
    adds: list[dict[str, Any]] = [
        {"add": {"path": "a", "partitionValues": [], "size": 100, "stats": '{"numRecords":10}'}},
        {"add": {"path": "b", "partitionValues": [], "size": 200,
                 "stats_parsed": {"numRecords": 20, "minValues": {"id": 7}}}}]
    write("checkpoint.parquet", head + adds, CHECKPOINT)
    write("checkpoint-head.parquet", head, CHECKPOINT)
    write("checkpoint-files.parquet", adds, CHECKPOINT)

    write("rows.parquet", [{"id": i, "name": f"row {i}", "_change_type": "stray"} for i in range(10)])
    write("changes.parquet", [{"id": 1, "name": "row 1", "_change_type": "update_preimage"},
                              {"id": 2, "name": "row 2", "_change_type": "update_preimage"},
                              {"id": 2, "name": "=two", "_change_type": "update_postimage"},
                              {"id": 1, "name": "<b>one", "_change_type": "update_postimage"}])
    write("mapped.parquet", [{"col-1": Decimal("-" + "9" * 38), "col-2": {"col-3": float("nan")}}],
          pa.schema([with_id("col-1", pa.decimal128(38, 0), 1),
                     with_id("col-2", pa.struct([with_id("col-3", pa.float64(), 3)]), 2)]))
    write("numbers.parquet",
          [{"share": Decimal("-0.5"), "price": Decimal("100.10"), "tiny": Decimal("1e-12"), "whole": Decimal(7),
            "rate": 0.1, "rates": [3.4e38, 1e-45, 2, float("-inf")], "exact": 0.1,
            "by_name": [("a", Decimal("0.25"))]}],
          pa.schema([("share", pa.decimal128(20, 20)), ("price", pa.decimal128(10, 2)), ("tiny", pa.decimal128(15, 12)),
                     ("whole", pa.decimal128(9, 0)), ("rate", pa.float32()), ("rates", pa.list_(pa.float32())),
                     ("exact", pa.float64()), ("by_name", pa.map_(pa.string(), pa.decimal128(16, 16)))]))


if __name__ == "__main__":
    main()
