"""Records Spark jobs that each have one known cause, written unlike those that the checks were made on.

usage: record_other_causes.py OUT [SCENARIO...]

It needs pyspark 3.5 or 4, and writes an event log to OUT/<scenario>/. A scenario's name starts with the check that
should come first, or with "healthy". `./dev bench diagnosis` runs it and scores the findings.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from pyspark.sql import SparkSession
from pyspark.sql import functions as F

Scenario = Callable[[SparkSession, str], object]
SCENARIOS: dict[str, tuple[Scenario, dict[str, str]]] = {}
TRIPS = 2_000_000
HASHED = "sha2(concat(sha2(note, 512), fare), 512)"


def scenario(name: str, settings: dict[str, str] | None = None) -> Callable[[Scenario], Scenario]:
    def register(job: Scenario) -> Scenario:
        SCENARIOS[name] = (job, settings or {})
        return job
    return register


def make_tables(spark: SparkSession, data: str) -> None:
    trips = spark.range(0, TRIPS, 1, 4).selectExpr(
        "id AS trip", "id % 5000 AS rider", "id % 40 AS day", "id * 7 % 9973 AS fare",
        "md5(string(id)) AS note")
    trips.write.orc(f"{data}/trips")
    trips.repartition("day").write.partitionBy("day").parquet(f"{data}/trips_by_day")
    trips.limit(30_000).repartition(600).write.orc(f"{data}/pings")
    trips.write.option("header", True).csv(f"{data}/trips_csv")
    trips.coalesce(1).write.option("compression", "gzip").json(f"{data}/trips_gzip")
    spark.range(5000).selectExpr("id AS rider", "concat('rider ', id) AS name").write.orc(f"{data}/riders")


def with_views(spark: SparkSession, data: str) -> SparkSession:
    for table in ("trips", "riders"):
        spark.read.orc(f"{data}/{table}").createOrReplaceTempView(table)
    return spark


@scenario("small-files")
def read_pings(spark: SparkSession, data: str) -> object:
    return spark.read.orc(f"{data}/pings").groupBy("day").agg(F.max("note")).collect()


@scenario("small-insert-files")
def write_by_day(spark: SparkSession, data: str) -> None:
    few = with_views(spark, data).sql("SELECT /*+ REPARTITION(20) */ * FROM trips WHERE trip < 40000")
    few.write.mode("overwrite").partitionBy("day").orc(f"{data}/daily")


@scenario("missed-broadcast", {"spark.sql.autoBroadcastJoinThreshold": "-1"})
def join_riders(spark: SparkSession, data: str) -> object:
    return with_views(spark, data).sql(
        "SELECT max(concat(name, note)) FROM (SELECT * FROM trips UNION ALL SELECT * FROM trips) "
        "LEFT JOIN riders USING (rider)").collect()


@scenario("nested-loop-join")
def join_on_a_range(spark: SparkSession, data: str) -> object:
    return with_views(spark, data).sql(
        "SELECT count(*) FROM trips t JOIN riders r ON t.fare BETWEEN r.rider * 2 AND r.rider * 2 + 1 "
        "WHERE t.trip < 150000").collect()


@scenario("exploding-join")
def join_trips_to_trips(spark: SparkSession, data: str) -> object:
    return with_views(spark, data).sql(
        "SELECT sum(hash(a.note, b.note)) FROM trips a JOIN trips b USING (rider) "
        "WHERE a.trip < 500000 AND b.trip < 500000").collect()


@scenario("python-udf")
def call_python_from_sql(spark: SparkSession, data: str) -> object:
    spark.udf.register("vowels", lambda text: sum(letter in "ae" for letter in text), "int")
    return with_views(spark, data).sql("SELECT sum(vowels(note)) FROM trips").collect()


@scenario("too-few-tasks-window")
def number_all_trips(spark: SparkSession, data: str) -> object:
    return with_views(spark, data).sql(
        f"SELECT max(concat(n, {HASHED})) FROM (SELECT *, rank() OVER (ORDER BY note) n FROM trips)").collect()


@scenario("too-few-tasks-gzip")
def read_one_gzip(spark: SparkSession, data: str) -> object:
    trips = spark.read.schema("note string, fare long").json(f"{data}/trips_gzip")
    return trips.selectExpr(f"max({HASHED})").collect()


@scenario("too-many-tasks", {"spark.sql.shuffle.partitions": "3000", "spark.sql.adaptive.enabled": "false"})
def shuffle_a_few_rows(spark: SparkSession, data: str) -> object:
    return with_views(spark, data).sql("SELECT rider % 7, count(*) FROM riders GROUP BY 1").collect()


@scenario("repeated-work")
def reuse_without_a_cache(spark: SparkSession, data: str) -> object:
    digests = with_views(spark, data).sql(f"SELECT rider, max({HASHED}) digest FROM trips WHERE trip < 700000 "
                                          "GROUP BY rider")
    return [digests.where(F.col("digest") > letter).agg(F.min("digest")).collect() for letter in "89ab"]


@scenario("schema-inference")
def infer_a_schema(spark: SparkSession, data: str) -> object:
    return spark.read.csv(f"{data}/trips_csv", header=True, inferSchema=True).agg(F.sum("fare")).collect()


@scenario("many-small-jobs")
def ask_for_each_rider(spark: SparkSession, data: str) -> object:
    with_views(spark, data)
    return [spark.sql(f"SELECT name FROM riders WHERE rider = {rider}").collect() for rider in range(130)]


@scenario("large-result")
def sum_on_the_driver(spark: SparkSession, data: str) -> object:
    return sum(row.fare for row in with_views(spark, data).sql("SELECT * FROM trips WHERE trip < 1200000").collect())


@scenario("healthy-join")
def broadcast_riders(spark: SparkSession, data: str) -> object:
    return with_views(spark, data).sql(
        f"SELECT name, max({HASHED}) FROM trips JOIN riders USING (rider) GROUP BY name LIMIT 5").collect()


@scenario("healthy-pruned")
def read_one_day(spark: SparkSession, data: str) -> object:
    return spark.read.parquet(f"{data}/trips_by_day").where("day < 20").selectExpr(f"max({HASHED})").collect()


@scenario("healthy-write")
def write_whole_days(spark: SparkSession, data: str) -> None:
    with_views(spark, data).table("trips").write.mode("overwrite").parquet(f"{data}/copy")


def session(name: str, settings: dict[str, str]) -> SparkSession:
    builder = SparkSession.builder.master("local[2]").appName(name)
    quiet = {"spark.driver.host": "127.0.0.1", "spark.ui.enabled": "false", "spark.ui.showConsoleProgress": "false",
             "spark.eventLog.enabled": "false", "spark.sql.adaptive.enabled": "true",
             "spark.sql.shuffle.partitions": "200", "spark.sql.autoBroadcastJoinThreshold": "10m"}
    spark = builder.config(map=quiet | settings).getOrCreate()
    spark.sparkContext.setLogLevel("OFF")
    return spark


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        with session("tables", {}) as spark:
            make_tables(spark, data)
        for name in sys.argv[2:] or SCENARIOS:
            job, settings = SCENARIOS[name]
            folder = Path(sys.argv[1], name).resolve()
            folder.mkdir(parents=True)
            with session("trips", settings | {"spark.eventLog.enabled": "true",
                                              "spark.eventLog.dir": folder.as_uri()}) as spark:
                job(spark, data)


if __name__ == "__main__":
    main()
