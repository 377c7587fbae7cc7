"""Imports many small MapReduce jobs with their configurations, and one huge job, in both encodings."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness import CLI, ROOT, Results, Run, best_of, fresh_import, run, scratch, yardstick

Json = dict[str, Any]

SCHEMA_LINE = (ROOT / "tests/data/mapreduce/retries.jhist").read_bytes().split(b"\n")[1]
SCHEMA = json.loads(SCHEMA_LINE)
PACKAGE = "org.apache.hadoop.mapreduce."
SPLIT_BYTES = 2**27
STORE_COUNTERS = [f"{store}_{what}" for store in ("FILE", "HDFS")
                  for what in ("BYTES_READ", "BYTES_WRITTEN", "READ_OPS", "LARGE_READ_OPS", "WRITE_OPS")]
TASK_COUNTERS = ["MAP_INPUT_RECORDS", "MAP_OUTPUT_RECORDS", "MAP_OUTPUT_BYTES", "MAP_OUTPUT_MATERIALIZED_BYTES",
                 "SPLIT_RAW_BYTES", "COMBINE_INPUT_RECORDS", "SPILLED_RECORDS", "FAILED_SHUFFLE", "MERGED_MAP_OUTPUTS",
                 "GC_TIME_MILLIS", "CPU_MILLISECONDS", "PHYSICAL_MEMORY_BYTES", "VIRTUAL_MEMORY_BYTES",
                 "COMMITTED_HEAP_BYTES"]


def counters(seed: int) -> Json:
    def group(name: str, names: list[str]) -> Json:
        counts = [{"name": one, "displayName": one.lower(),
                   "value": SPLIT_BYTES if one == "HDFS_BYTES_READ" else 1000 + seed * 7919 % 997} for one in names]
        return {"name": PACKAGE + name, "displayName": name, "counts": counts}

    return {"name": "COUNTERS",
            "groups": [group("FileSystemCounter", STORE_COUNTERS), group("TaskCounter", TASK_COUNTERS)]}


def events(job: int, maps: int) -> Iterator[tuple[str, str, Json]]:
    """Each event's type, record and fields."""
    numbers = f"1700000000000_{job:05}"
    start = 1700000000000 + job * 60000
    yield "JOB_SUBMITTED", "JobSubmitted", {"jobid": f"job_{numbers}", "jobName": f"load {job % 200}",
                                            "userName": "etl", "submitTime": start, "jobQueueName": "etl"}
    for index in range(maps):
        task = {"taskid": f"task_{numbers}_m_{index:06}", "taskType": "MAP"}
        attempt = {**task, "attemptId": f"attempt_{numbers}_m_{index:06}_0"}
        end = {"finishTime": start + 30000 + index + index * 7919 % 5000, "counters": counters(job + index)}
        host = f"node{index % 200}"
        yield "TASK_STARTED", "TaskStarted", {**task, "startTime": start + 100}
        yield "MAP_ATTEMPT_STARTED", "TaskAttemptStarted", {**attempt, "startTime": start + 2000 + index,
                                                            "trackerName": host}
        yield "MAP_ATTEMPT_FINISHED", "MapAttemptFinished", {**attempt, **end, "hostname": host}
        yield "TASK_FINISHED", "TaskFinished", {**task, **end, "status": "SUCCEEDED"}
    yield "JOB_FINISHED", "JobFinished", {"jobid": f"job_{numbers}", "finishTime": start + 40000 + maps,
                                          "totalCounters": counters(job), "mapCounters": counters(job)}


class AvroWriter:
    """Avro's binary encoding of the history's schema. A field that is not given is zero, empty or null."""

    def __init__(self) -> None:
        self._named: dict[str, Json] = {}
        self._collect(SCHEMA)
        self._records = [branch["name"] for branch in SCHEMA["fields"][1]["type"]]

    def _collect(self, schema: Any) -> None:
        if isinstance(schema, dict) and schema.get("type") in ("record", "enum"):
            self._named[schema["name"]] = schema
        if isinstance(schema, (dict, list)):
            for part in schema.values() if isinstance(schema, dict) else schema:
                self._collect(part)

    @staticmethod
    def _long(number: int) -> bytes:
        number <<= 1
        out = bytearray()
        while number >= 128:
            out.append(number & 127 | 128)
            number >>= 7
        return bytes(out) + bytes([number])

    def _value(self, schema: Any, value: Any) -> bytes:
        if isinstance(schema, list):
            branch = next(i for i, one in enumerate(schema) if (one == "null") == (value is None))
            return self._long(branch) + (b"" if value is None else self._value(schema[branch], value))
        if isinstance(schema, str) and schema in self._named:
            schema = self._named[schema]
        if isinstance(schema, dict) and schema["type"] == "record":
            return b"".join(self._value(field["type"], (value or {}).get(field["name"])) for field in schema["fields"])
        if not value:
            return b"\0"
        if isinstance(value, list):
            return self._long(len(value)) + b"".join(self._value(schema["items"], item) for item in value) + b"\0"
        return self._long(len(value)) + value.encode() if isinstance(value, str) else self._long(value)

    def event(self, kind: str, record: str, fields: Json) -> bytes:
        return (self._long(self._named["EventType"]["symbols"].index(kind)) + self._long(self._records.index(record))
                + self._value(record, fields))


def write_history(path: Path, job: int, maps: int, avro: AvroWriter | None) -> None:
    with path.open("wb") as out:
        out.write((b"Avro-Binary\n" if avro else b"Avro-Json\n") + SCHEMA_LINE + b"\n")
        for kind, record, fields in events(job, maps):
            if avro:
                out.write(avro.event(kind, record, fields))
            else:
                event = {"type": kind, "event": {f"{PACKAGE}jobhistory.{record}": fields}}
                out.write(json.dumps(event, separators=(",", ":")).encode() + b"\n")


def write_small_jobs(folder: Path, jobs: int) -> None:
    """Each has three maps, and a configuration of 900 properties."""
    folder.mkdir()
    properties = [(f"some.component{n}.setting.of.a.usual.length", f"value {n}") for n in range(899)]
    conf = "".join(f"<property><name>{name}</name><value>{value}</value><source>mapred-default.xml</source>"
                   f"<source>job.xml</source></property>\n"
                   for name, value in [*properties, ("mapreduce.task.io.sort.mb", "256")])
    for job in range(jobs):
        write_history(folder / f"job_1700000000000_{job:05}.jhist", job, 3, None)
        (folder / f"job_1700000000000_{job:05}_conf.xml").write_text(f"<configuration>\n{conf}</configuration>")


def timed_import(results: Results, title: str, source: Path, maps: int) -> Run:
    case = source.with_suffix(".plumbline")
    best = best_of(3, lambda: fresh_import(case, source))
    jobs = json.loads(run([CLI, "report", "--cache", case, "--format", "json"]).output)["jobs"]
    results.equal(f"{title}: input bytes", sum(job["input_bytes"] for job in jobs), maps * SPLIT_BYTES)
    results.note(f"{title}: time", best.seconds, "s")
    results.at_most(f"{title}: memory", best.peak_mb, 300, "MB")
    return best


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=10_000)
    parser.add_argument("--attempts", type=int, default=100_000)
    arguments = parser.parse_args()
    results = Results()

    seconds = []
    for jobs in (arguments.jobs // 10, arguments.jobs):
        with scratch() as folder:
            write_small_jobs(folder / "jobs", jobs)
            seconds.append(timed_import(results, f"{jobs:,} small jobs", folder / "jobs", 3 * jobs).seconds)
    results.at_most("ten times the jobs", seconds[1] / seconds[0], 12, "x")

    for encoding, avro in (("JSON", None), ("binary", AvroWriter())):
        seconds = []
        for maps in (arguments.attempts // 10, arguments.attempts):
            with scratch() as folder:
                history = folder / "job.jhist"
                write_history(history, 1, maps, avro)
                seconds.append(timed_import(results, f"{maps:,} attempts, {encoding}", history, maps).seconds)
                if not avro and maps == arguments.attempts:
                    parsing = best_of(3, lambda: yardstick(history))
                    results.at_most("JSON import against simdjson", seconds[1] / parsing.seconds, 3, "x")
        results.at_most(f"ten times the attempts, {encoding}", seconds[1] / seconds[0], 12, "x")
    return results.status()


if __name__ == "__main__":
    sys.exit(main())
