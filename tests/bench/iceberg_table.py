"""Writes the metadata folder of a large Iceberg table, as a Spark stream with fast appends leaves it.

Each snapshot adds one manifest, and its manifest list names all of them so far. The table keeps 100 earlier metadata
files, as it does with write.metadata.delete-after-commit.enabled. The data files do not exist.
"""

import json
import random
import struct
import uuid
import zlib
from pathlib import Path

START_MS = 1_704_067_200_000
FIRST_DAY = START_MS // 86_400_000
KEPT_METADATA_FILES = 100
COLUMNS = [("id", "long"), ("customer_id", "long"), ("amount", "double"), ("status", "string"), ("ts", "timestamp")]
SCHEMA = {"type": "struct", "schema-id": 0,
          "fields": [{"id": number, "name": name, "required": False, "type": kind}
                     for number, (name, kind) in enumerate(COLUMNS, 1)]}
SPEC = [{"name": "ts_day", "transform": "day", "source-id": 5, "field-id": 1000}]
NULL, PRESENT = b"\0", b"\2"


def _field(name: str, field_id: int, kind: object, optional: bool = False) -> dict[str, object]:
    field = {"name": name, "field-id": field_id, "type": ["null", kind] if optional else kind}
    return field | {"default": None} if optional else field


def _record(name: str, *fields: dict[str, object]) -> dict[str, object]:
    return {"type": "record", "name": name, "fields": fields}


def _by_column(name: str, field_id: int, key_id: int, kind: str) -> dict[str, object]:
    pair = _record(f"k{key_id}_v{key_id + 1}", _field("key", key_id, "int"), _field("value", key_id + 1, kind))
    return _field(name, field_id, {"type": "array", "logicalType": "map", "items": pair}, optional=True)


ENTRY = _record(
    "manifest_entry", _field("status", 0, "int"), _field("snapshot_id", 1, "long", True),
    _field("sequence_number", 3, "long", True), _field("file_sequence_number", 4, "long", True),
    _field("data_file", 2, _record(
        "r2", _field("content", 134, "int"), _field("file_path", 100, "string"), _field("file_format", 101, "string"),
        _field("partition", 102, _record("r102", _field("ts_day", 1000, "int", True))),
        _field("record_count", 103, "long"), _field("file_size_in_bytes", 104, "long"),
        _by_column("column_sizes", 108, 117, "long"), _by_column("value_counts", 109, 119, "long"),
        _by_column("null_value_counts", 110, 121, "long"), _by_column("lower_bounds", 125, 126, "bytes"),
        _by_column("upper_bounds", 128, 129, "bytes"), _field("sort_order_id", 140, "int", True))))
LISTED = _record(
    "manifest_file", _field("manifest_path", 500, "string"), _field("manifest_length", 501, "long"),
    _field("partition_spec_id", 502, "int"), _field("content", 517, "int"), _field("sequence_number", 515, "long"),
    _field("min_sequence_number", 516, "long"), _field("added_snapshot_id", 503, "long"),
    _field("added_files_count", 504, "int"), _field("existing_files_count", 505, "int"),
    _field("deleted_files_count", 506, "int"), _field("added_rows_count", 512, "long"),
    _field("existing_rows_count", 513, "long"), _field("deleted_rows_count", 514, "long"),
    _field("partitions", 507, {"type": "array", "element-id": 508, "items": _record(
        "r508", _field("contains_null", 509, "boolean"), _field("lower_bound", 510, "bytes", True),
        _field("upper_bound", 511, "bytes", True))}, True))


def _longs(*values: int) -> bytes:
    encoded = bytearray()
    for value in values:
        zigzag = value << 1
        while zigzag >= 0x80:
            encoded.append(zigzag & 0x7F | 0x80)
            zigzag >>= 7
        encoded.append(zigzag)
    return bytes(encoded)


def _sized(value: bytes | str) -> bytes:
    data = value.encode() if isinstance(value, str) else value
    return _longs(len(data)) + data


def _columns(values: list[bytes]) -> bytes:
    return PRESENT + _longs(len(values)) + b"".join(_longs(key) + value for key, value in enumerate(values, 1)) + NULL


def _write_avro(path: Path, schema: dict[str, object], header: dict[str, str], records: list[bytes]) -> int:
    marker = b"0123456789abcdef"
    header = header | {"avro.schema": json.dumps(schema), "avro.codec": "deflate", "format-version": "2"}
    parts = [b"Obj\1", _longs(len(header)), *(_sized(key) + _sized(value) for key, value in header.items()),
             NULL, marker]
    for first in range(0, len(records), 250):
        block = records[first:first + 250]
        parts += [_longs(len(block)), _sized(zlib.compress(b"".join(block))[2:-4]), marker]
    return path.write_bytes(b"".join(parts))


class _Writer:
    def __init__(self, table: Path) -> None:
        self.table = table
        self.random = random.Random(19)
        self.totals = {"files": 0, "bytes": 0, "rows": 0}
        self.listed: list[bytes] = []
        self.snapshots: list[dict[str, object]] = []
        self.metadata_log: list[dict[str, object]] = []

    def uuid(self) -> uuid.UUID:
        return uuid.UUID(int=self.random.getrandbits(128))

    def entry(self, snapshot_id: int, day: int) -> bytes:
        rows = self.random.randrange(10_000, 50_000)
        size, first = rows * 90, self.totals["rows"]
        self.totals = {"files": self.totals["files"] + 1, "bytes": self.totals["bytes"] + size, "rows": first + rows}
        bounds = [_columns([_sized(struct.pack("<q", first + end * rows)),
                            _sized(struct.pack("<q", self.random.getrandbits(20 + end))),
                            _sized(struct.pack("<d", end + self.random.random())), _sized(("new", "shipped")[end]),
                            _sized(struct.pack("<q", day * 86_400_000_000 + end * rows))]) for end in (0, 1)]
        return b"".join([
            _longs(1, 1, snapshot_id), NULL, NULL, _longs(0),
            _sized(f"s3://lake/sales.db/orders/data/{day}/{self.uuid()}.parquet"),
            _sized("PARQUET"), _longs(1, day, rows, size), _columns([_longs(size // share) for share in range(3, 8)]),
            _columns([_longs(rows)] * 5), _columns([NULL] * 5), *bounds, _longs(1, 0)])

    def commit(self, files: int) -> None:
        sequence, snapshot_id, name = len(self.snapshots) + 1, self.random.getrandbits(62), self.uuid()
        day, rows_before = FIRST_DAY + sequence // 24, self.totals["rows"]
        manifest = self.table / "metadata" / f"{name}-m0.avro"
        listing = self.table / "metadata" / f"snap-{snapshot_id}-1-{name}.avro"
        header = {"schema": json.dumps(SCHEMA), "partition-spec": json.dumps(SPEC), "partition-spec-id": "0",
                  "content": "data"}
        length = _write_avro(manifest, ENTRY, header, [self.entry(snapshot_id, day) for _ in range(files)])
        self.listed.insert(0, _sized(str(manifest)) + _longs(length, 0, 0, sequence, sequence, snapshot_id, files, 0, 0,
                                                             self.totals["rows"] - rows_before, 0, 0, 1, 1)
                           + NULL + (PRESENT + _sized(struct.pack("<i", day))) * 2 + NULL)
        _write_avro(listing, LISTED, {}, self.listed)
        summary = {"operation": "append", "spark.app.id": "application_1_0001", "added-data-files": files,
                   "added-records": self.totals["rows"] - rows_before, "total-data-files": self.totals["files"],
                   "total-records": self.totals["rows"], "total-files-size": self.totals["bytes"],
                   "total-delete-files": 0}
        parent = {"parent-snapshot-id": self.snapshots[-1]["snapshot-id"]} if self.snapshots else {}
        self.snapshots.append({"sequence-number": sequence, "snapshot-id": snapshot_id, **parent, "schema-id": 0,
                               "timestamp-ms": START_MS + sequence * 3_600_000, "manifest-list": str(listing),
                               "summary": {key: str(value) for key, value in summary.items()}})

    def save(self) -> Path:
        last = self.snapshots[-1]
        path = self.table / "metadata" / f"{len(self.snapshots):05}-{self.uuid()}.metadata.json"
        path.write_text(json.dumps({
            "format-version": 2, "table-uuid": str(uuid.UUID(int=19)), "location": str(self.table),
            "last-sequence-number": len(self.snapshots), "last-updated-ms": last["timestamp-ms"], "last-column-id": 5,
            "current-schema-id": 0, "schemas": [SCHEMA], "default-spec-id": 0,
            "partition-specs": [{"spec-id": 0, "fields": SPEC}], "last-partition-id": 1000, "default-sort-order-id": 0,
            "sort-orders": [{"order-id": 0, "fields": []}],
            "properties": {"write.metadata.delete-after-commit.enabled": "true"},
            "current-snapshot-id": last["snapshot-id"], "snapshots": self.snapshots,
            "snapshot-log": [{key: each[key] for key in ("timestamp-ms", "snapshot-id")} for each in self.snapshots],
            "metadata-log": self.metadata_log}))
        self.metadata_log.append({"timestamp-ms": last["timestamp-ms"], "metadata-file": str(path)})
        return path


def write_table(table: Path, snapshots: int, files_each: int) -> tuple[Path, dict[str, int]]:
    """Returns the current metadata file, and the table's files, bytes and rows."""
    (table / "metadata").mkdir(parents=True)
    writer = _Writer(table)
    for number in range(snapshots):
        writer.commit(files_each)
        if snapshots - KEPT_METADATA_FILES - 1 <= number < snapshots - 1:
            writer.save()
    return writer.save(), writer.totals
